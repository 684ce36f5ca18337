import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Command } from "commander";
import { type GameName, type Language, UsageError } from "../../api/internal.ts";
import {
  type CaseExtras,
  emptyReport,
  jsonReport,
  type NumberedCase,
  printable,
  runMatch,
  textReport,
} from "../../match/index.ts";
import { painter, printJson, shellLine } from "../common/terminal.ts";
import { addGameOptions, addRunOptions, type MatchFlags, openMatch, typedFlags } from "../judge/options.ts";
import { casesBar, fileSink, traceSink, transcriptPaths } from "../judge/output.ts";
import { commandOf } from "../judge/program.ts";
import { messages } from "../messages/judge.ts";
import { CompileError } from "../process/languages.ts";

const examples = `
The program runs once for each case, without a shell and without a sandbox.
Exit status: 0 accepted, 1 rejected, 2 a wrong call.

Examples:
  querybox judge blackbox mine.cpp
  querybox judge bulls --secret 3594 --trace mine.py
  querybox judge collatz --suite hard --json -- java -cp classes Main`;

/** The command line that runs one case of this program again. */
export function repeatOf(game: GameName, verb: Command, program: string[]): CaseExtras {
  return ({ number, flags, linkComplete }) => {
    const kept = typedFlags(verb, ["case", "jobs", "json", "csv", "fail-fast"]);
    const record = linkComplete || kept.includes("--transcripts") ? [] : ["--transcripts", "."];
    const which = flags ?? ["--case", String(number)];
    return { repeat: shellLine(["querybox", "judge", game, ...kept, ...record, ...which, "--", ...program]) };
  };
}

async function waitForDebugger(pid: number, language: Language): Promise<void> {
  console.error(messages[language].attach(pid));
  if (!process.stdin.isTTY) return;
  console.error(messages[language].pressEnter);
  const lines = createInterface({ input: process.stdin });
  await Promise.race([once(lines, "line"), once(lines, "close")]);
  lines.close();
}

type Flags = MatchFlags & { trace?: boolean; attach?: boolean };

async function judge(game: GameName, program: string[], flags: Flags, verb: Command): Promise<void> {
  const { lang, json, attach, transcripts } = flags;
  const trace = flags.trace || attach;
  const match = await openMatch(game, verb, attach ? { timeLimit: Infinity } : {});
  const { problem, plan } = match;
  if (attach) plan.hunt = undefined;
  const pathOf = transcripts === undefined ? undefined : transcriptPaths(transcripts, match);
  process.exitCode = 1;

  const command = await commandOf(program, attach).catch((error) => {
    if (!(error instanceof CompileError)) throw error;
    if (error.missing) throw new UsageError(error.phrase);
    const message = printable(error.phrase[lang].replaceAll("\t", "    "));
    if (json) printJson({ ...jsonReport(emptyReport(match), problem, lang), verdict: "CE", message });
    else console.log(`${message}\n\n${messages[lang].notCompiled(shellLine(program))}`);
  });
  if (!command) return;

  const { processTransport } = await import("../process/transport.ts");
  const hold = attach ? (pid: number) => waitForDebugger(pid, lang) : undefined;
  function transcribe(testCase: NumberedCase) {
    const sinks = [pathOf && fileSink(pathOf(testCase)), trace && traceSink(testCase, match, lang)];
    return (text: string, kept: boolean) => {
      for (const sink of sinks) if (sink) sink(text, kept);
    };
  }
  const bar = trace ? undefined : await casesBar(lang);
  bar?.show({ done: 0, total: plan.cases.length, failed: 0, name: "" });
  const report = await runMatch(match, processTransport(command, trace ? 1 : flags.jobs, hold), {
    transcribe: pathOf || trace ? transcribe : undefined,
    live: trace,
    fewLinks: !json,
    onProgress: (progress) => bar?.show({ ...progress }),
  }).finally(bar?.stop);

  const repeat = repeatOf(game, verb, program);
  const shown = jsonReport(report, problem, lang, (result) => ({
    transcript: pathOf?.(result),
    ...(result.verdict !== "AC" && repeat(result)),
  }));
  if (shown.accepted) process.exitCode = 0;
  if (json) printJson(shown);
  else process.stdout.write(textReport(shown, problem, lang, painter(process.stdout)));
}

export function addJudge(program: Command): void {
  const verb = addRunOptions(program.command("judge"))
    .description("test any program against our judge")
    .usage("<game> [options] <source file>\n       querybox judge <game> [options] -- <command...>")
    .argument("<command...>", "a source file; or a program and its arguments, after --")
    .option("--transcripts <dir>", "write each case's dialogue there, as an .interaction file")
    .option("--trace", "show the dialogue as it goes, with the program's standard error")
    .option("--attach", "no time limit, and a pause before each case to attach a debugger")
    .addHelpText("after", examples)
    .action(judge);
  addGameOptions(verb).configureOutput({
    outputError(text, write) {
      const afterCommand = text.includes("unknown option") && verb.args[1] && !verb.args[1].startsWith("-");
      write(afterCommand ? `${text}${messages[verb.opts<Flags>().lang].dashesHint}\n` : text);
    },
  });
}
