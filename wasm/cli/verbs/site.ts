import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { type Language, readBaseUrl, usageError } from "../../api/internal.ts";
import { cannotWrite } from "../common/files.ts";
import { languageOption } from "../common/options.ts";
import { messages } from "../messages/page.ts";
import { builtPage } from "../serve/built-page.ts";
import { writeNotFoundPage } from "../serve/not-found.ts";
import { findRuntime, packageSpecOf, runtimeNames } from "../serve/runtimes.ts";

/** Cloudflare Pages takes no larger file; other hosts stop at 50 or 100 MB. */
const largestUsualFile = 25 << 20;

interface SiteOptions {
  lang: Language;
  compiler: boolean;
  baseUrl?: string;
}

/** Returns what the person should know about them. */
function copyRuntimes(site: string, { lang, compiler }: SiteOptions): string[] {
  const words = messages[lang];
  return runtimeNames.flatMap((name) => {
    const runtime = findRuntime(name);
    if (name === "cpp" && !compiler) {
      if (runtime) rmSync(join(site, runtime.address), { recursive: true, force: true });
      return [];
    }
    if (!runtime) return [words.missing(name, packageSpecOf(name))];
    return runtime.files.flatMap((file) => {
      const target = join(site, runtime.address, file);
      cpSync(join(runtime.folder, file), target);
      const { size } = statSync(target);
      return size > largestUsualFile ? [words.large(target, Math.round(size / 1e6))] : [];
    });
  });
}

/** Most messengers show a link's picture only if its address is absolute. */
function addressPreview(index: string, baseUrl: string): void {
  const absolute = new URL("preview.png", /(?:\/|\.html)$/.test(baseUrl) ? baseUrl : `${baseUrl}/`).href;
  writeFileSync(
    index,
    readFileSync(index, "utf8").replace("./preview.png", () => absolute),
  );
}

/** Older assets are left in place, since a page that is still open may ask for them. */
function writeSite(folder: string, options: SiteOptions): void {
  const page = builtPage();
  const index = join(folder, "index.html");
  const ours = existsSync(index) && readFileSync(index, "utf8").includes("<title>Querybox</title>");
  const clash = ours
    ? undefined
    : [...readdirSync(page), "runtimes"].find((name) => existsSync(join(folder, name)));
  if (clash) throw usageError(messages, (words) => words.notOurs(join(folder, clash)));
  try {
    cpSync(page, folder, { recursive: true });
    writeNotFoundPage(folder);
    if (options.baseUrl) addressPreview(index, options.baseUrl);
    for (const remark of copyRuntimes(folder, options)) console.error(remark);
  } catch (error) {
    throw cannotWrite(folder, error);
  }
  console.error(messages[options.lang].written(folder));
}

export function addSite(program: Command): void {
  program
    .command("site")
    .description("write the page into a folder, for any static host")
    .argument("<dir>", "the folder; an earlier Querybox site in it is updated")
    .option("--no-compiler", "leave out the C++ compiler of the Code tab (104 MB)")
    .option("--base-url <URL>", "where it will be published, for the picture in link previews", (typed) =>
      readBaseUrl(typed),
    )
    .addOption(languageOption())
    .addHelpText("after", "\nExample:\n  querybox site public/games")
    .action(writeSite);
}
