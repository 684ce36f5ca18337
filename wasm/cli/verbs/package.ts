import { mkdirSync, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { type Command, Option } from "commander";
import { type GameName, type Language, usageError } from "../../api/internal.ts";
import { cannotWrite, writeOutput } from "../common/files.ts";
import { addSuiteOptions, openMatch } from "../judge/options.ts";
import { messages } from "../messages/package.ts";
import { problemFiles, type System } from "../package/problem-files.ts";

/** Makes the folder if it is not there. */
function isEmpty(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true });
    return readdirSync(folder).every((entry) => entry.startsWith("."));
  } catch (error) {
    throw cannotWrite(folder, error);
  }
}

async function writePackage(
  game: GameName,
  dir: string,
  options: { system: System; lang: Language },
  verb: Command,
) {
  const [folder, say] = [resolve(dir), messages[options.lang]];
  const files = problemFiles(await openMatch(game, verb), options.system);
  if (!isEmpty(folder)) throw usageError(messages, (words) => words.notEmpty(JSON.stringify(folder)));
  for (const [path, text] of Object.entries(files)) writeOutput(join(folder, path), text, "w", true);
  console.error(
    say.written(JSON.stringify(folder), Object.keys(files).filter((path) => path.endsWith(".in")).length),
  );
  if (options.system === "kattis" && !/^[a-z0-9]+$/.test(basename(folder))) console.error(say.rename);
}

export function addPackage(program: Command): void {
  addSuiteOptions(program.command("package"))
    .description("write a problem package (Kattis format 2025-09) for your own judge system")
    .argument("<dir>", "a new or empty folder")
    .addOption(
      new Option("--system <system>", "whose arguments and exit statuses the validators use")
        .choices(["kattis", "polygon", "ejudge"])
        .default("kattis"),
    )
    .addHelpText("after", "\nExample:\n  querybox package collatz collatz --system ejudge --seed 2718")
    .action(writePackage);
}
