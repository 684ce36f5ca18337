// What a match writes while it runs: transcripts, a trace, and a progress bar.
import { accessSync, constants, mkdirSync } from "node:fs";
import { join } from "node:path";
import { onExit } from "signal-exit";
import type { Language } from "../../api/internal.ts";
import {
  caseName,
  type Match,
  matchWords,
  type NumberedCase,
  spokenLine,
  type TranscriptSink,
} from "../../match/index.ts";
import { cannotWrite, writeOutput } from "../common/files.ts";
import { progressBar } from "../common/progress.ts";
import { painter } from "../common/terminal.ts";
import { messages } from "../messages/judge.ts";

/** Returns the file of each case in this folder, which it makes. */
export function transcriptPaths(folder: string, { plan }: Match): (testCase: NumberedCase) => string {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw cannotWrite(folder, error);
  }
  return ({ number }) => join(folder, `${plan.game}-${String(number).padStart(3, "0")}.interaction`);
}

export function fileSink(path: string): TranscriptSink {
  writeOutput(path, "");
  return (text, kept) => kept && writeOutput(path, text, "a");
}

/** Shows a case's dialogue on standard error, with the program's own standard error in its place. */
export function traceSink(testCase: NumberedCase, { problem }: Match, language: Language): TranscriptSink {
  const [words, paint] = [matchWords[language], painter(process.stderr)];
  const width = Math.max(words.judge.length, words.program.length);
  console.error(caseName(testCase, problem, words));
  const shown = (line: string) => {
    const [, key, value = ""] = /^# (stderr|verdict): (.*)/.exec(line) ?? [];
    if (key === "stderr") return paint("dim", `${"stderr".padStart(width)} | ${value}`);
    if (key === "verdict") return value.split(" ")[0];
    return /^[<>]/.test(line) && spokenLine(line, words, paint);
  };
  return (text) => {
    const lines = text.split("\n").flatMap((line) => shown(line) || []);
    process.stderr.write(lines.map((line) => `  ${line}\n`).join(""));
  };
}

export async function casesBar(language: Language) {
  const bar = await progressBar(`{bar} {value}/{total}, ${messages[language].failedSoFar}: {failed} {name}`);
  if (bar) onExit(bar.stop);
  return bar;
}
