import { existsSync } from "node:fs";
import type { Command } from "commander";
import {
  type AdviseVerb,
  assemble,
  gameNames,
  type Language,
  readHeader,
  type Terminal,
} from "../../api/internal.ts";
import { toolsOf } from "../../match/index.ts";
import { readInput, readTextInput } from "../common/files.ts";
import { addOptions, languageOption } from "../common/options.ts";
import { interruptedStatus, interruptible, progressBar } from "../common/progress.ts";
import { printJson } from "../common/terminal.ts";

/** Quicker advice shows no progress. */
const reportMilliseconds = 1000;

const watch: Terminal["watch"] = async (run, describe) => {
  const bar = await progressBar("{best} | {duration_formatted}", true);
  let latest: Parameters<typeof describe>[0] | undefined;
  const timer = setInterval(() => bar?.show({ best: latest ? describe(latest) : "…" }), reportMilliseconds);
  return interruptible((signal) =>
    run({ signal, onProgress: (report) => (latest = report) }).catch((error) => {
      if (!signal.aborted || !latest) throw error;
      process.exitCode = interruptedStatus;
      return latest;
    }),
  ).finally(() => {
    clearInterval(timer);
    bar?.stop();
  });
};

function print(result: string | object, status?: number): void {
  if (status) process.exitCode = status;
  if (typeof result === "string") console.log(result);
  else printJson(result);
}

export async function addAdvise(program: Command): Promise<void> {
  const parent = program
    .command("advise")
    .description("say what is known in a position, and what to do next")
    .addHelpText("after", "\nExample:\n  querybox advise bulls history.txt");
  for (const game of gameNames) {
    // Found by its name, so that the page's build does not take it in through the registry.
    const file = new URL(`../../games/${game}/advise-verb.js`, import.meta.url);
    if (!existsSync(file)) continue;
    const verb: AdviseVerb = (await import(file.href)).advise;
    addOptions(parent.command(game), verb.options)
      .description(verb.description)
      .argument(...verb.argument)
      .option("--json", "print one JSON object")
      .addOption(languageOption())
      .addHelpText("after", `\nExample:\n  ${verb.example}`)
      .action(async (argument, options: { json?: boolean; lang: Language }) => {
        const assembly = await assemble();
        const terminal: Terminal = {
          language: options.lang,
          json: options.json === true,
          read: readInput,
          readText: readTextInput,
          open: assembly.api.open,
          readHeader: (text) => readHeader(assembly.kinds, text),
          print,
          warn: console.error,
          watch,
        };
        await verb.run(toolsOf(assembly, game), terminal, argument as never, options as never);
      });
  }
}
