#!/usr/bin/env node
// The querybox command. Exit status: 0 success, 1 rejected or no solution, 2 a wrong call or bad input.
import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { describeError, QueryboxError, UsageError } from "../api/internal.ts";
import { cannotWrite } from "./common/files.ts";
import { systemLanguage } from "./common/terminal.ts";
import { addAdvise } from "./verbs/advise.ts";
import { addCompare } from "./verbs/compare.ts";
import { addExport } from "./verbs/export.ts";
import { addInit } from "./verbs/init.ts";
import { addJudge } from "./verbs/judge.ts";
import { addLink } from "./verbs/link.ts";
import { addOptimize } from "./verbs/optimize.ts";
import { addPackage } from "./verbs/package.ts";
import { addPlay } from "./verbs/play.ts";
import { addServe } from "./verbs/serve.ts";
import { addSite } from "./verbs/site.ts";
import { addSolve } from "./verbs/solve.ts";

const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));

const program = new Command("querybox")
  .description("Black Box, Bulls and Cows and the Collatz machine: play, solve, and judge any program.")
  .version(version)
  .enablePositionalOptions()
  .exitOverride()
  .addHelpText("after", "\nExample:\n  querybox judge blackbox mine.py");

addServe(program);
addSite(program);
addLink(program);
addSolve(program);
addInit(program);
addJudge(program);
addPlay(program);
addCompare(program);
addExport(program);
addPackage(program);
await addAdvise(program);
addOptimize(program);

let language = systemLanguage();
program.hook("preAction", (_program, verb) => {
  language = verb.opts().lang ?? language;
});

// A reader that leaves early, such as `head` or a judge that has seen enough, is no failure of ours.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit();
  console.error(cannotWrite("stdout", error).phrase[language]);
  process.exit(2);
});
// With standard error full or closed, there is nowhere to complain.
process.stderr.on("error", () => {});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof QueryboxError) console.error(describeError(error, language));
  else if (error instanceof UsageError) console.error(error.phrase[language]);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
