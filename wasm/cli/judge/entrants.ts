// From the paths given to compare to the programs of its table.
import { readdirSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { excerpt, type Language, UsageError, usageError } from "../../api/internal.ts";
import { type Entrant, isWork } from "../../match/index.ts";
import { cannotRead } from "../common/files.ts";
import { messages } from "../messages/judge.ts";
import { CompileError, isSource, sourceEndings } from "../process/languages.ts";
import { commandOf } from "./program.ts";

const mostPrograms = 1000;

export interface Submission {
  /** Its path under the folder that was given, or the whole path where that is not enough to tell it. */
  name: string;
  path: string;
  /** It was found in a folder, and is nothing that we can run. */
  foreign?: boolean;
}

/** The file itself, or the programs in a folder and below it. */
function submissionsAt(path: string, language: Language): Submission[] {
  let names: string[];
  try {
    // A bare name would be looked for on the PATH.
    const local = isSource(path) || /[/\\]/.test(path) ? path : `./${path}`;
    if (!statSync(path).isDirectory()) return [{ name: basename(path), path: local }];
    const visible = (name: string) => !/(?:^|[/\\])(?:\.|__|node_modules)/.test(name);
    const isFolder = (name: string) => statSync(join(path, name), { throwIfNoEntry: false })?.isDirectory();
    names = readdirSync(path, { recursive: true, encoding: "utf8" }).filter(
      (name) => visible(name) && !isFolder(name),
    );
  } catch (error) {
    throw cannotRead(path, error);
  }
  if (!names.some(isSource)) {
    throw usageError(messages, (words) => words.noSources(JSON.stringify(path), sourceEndings.join(" ")));
  }
  names.sort(new Intl.Collator(language, { numeric: true }).compare);
  const others = names.filter((name) => !isWork(name));
  if (others.length > 0) console.error(messages[language].passedOver(excerpt(others.join(", "), 500)));
  return names.filter(isWork).map((name) => ({ name, path: join(path, name), foreign: !isSource(name) }));
}

export function findSubmissions(paths: string[], language: Language): Submission[] {
  const listed = paths.flatMap((path) => submissionsAt(path, language));
  const found = [...new Map(listed.map((each) => [resolve(each.path), each])).values()];
  if (found.length > mostPrograms) throw usageError(messages, (words) => words.tooManyPrograms(mostPrograms));
  const shared = (own: Submission) => found.some((other) => other !== own && other.name === own.name);
  return found.map((each) => (shared(each) ? { ...each, name: each.path } : each));
}

export function entrantOf({ name, path, foreign }: Submission, jobs: number, language: Language): Entrant {
  async function open() {
    if (foreign) return { compileError: messages[language].notRun(sourceEndings.join(" ")) };
    const { processTransport } = await import("../process/transport.ts");
    try {
      return processTransport(await commandOf([path]), jobs);
    } catch (error) {
      if (!(error instanceof CompileError || error instanceof UsageError)) throw error;
      return { compileError: error.phrase[language].replaceAll("\t", "    ") };
    }
  }
  return { name, open };
}
