// Finds an optimal strategy of Bulls and Cows by search.

import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { assemble, type Language } from "../../api/internal.ts";
import type { BullsOptimum, BullsRules, BullsSearchProgress } from "../../games/bulls/index.ts";
import { rulesOptions } from "../../games/bulls/options.ts";
import { addOptions, languageOption, parseSeconds, wholeNumber } from "../common/options.ts";
import { interruptedStatus, interruptible, progressBar } from "../common/progress.ts";
import { printJson } from "../common/terminal.ts";
import { messages } from "../messages/optimize.ts";
import { stateFile } from "../optimize/state-file.ts";
import { withSearchThreads } from "../optimize/threads.ts";

interface Options extends BullsRules {
  maxGuesses?: number;
  costs?: number[];
  threads: number;
  timeLimit?: number;
  state?: string;
  json?: boolean;
  lang: Language;
}

/** Each thread has an engine of its own. So many fit in 512 MB, or for the larger rules in 1 GB. */
const mostThreads = (codes: number) => (codes > 10_000 ? 12 : 8);

function describe({ proved, lower, upper, strategy }: BullsOptimum, options: Options): string {
  const say = messages[options.lang];
  const measure = say.measure(options.costs !== undefined);
  if (lower === undefined) return say.impossible(options.maxGuesses ?? 0);
  if (upper === undefined || !strategy) return say.unfound(measure, lower);
  const { total, worst, distribution, tree } = strategy;
  return [
    proved ? say.optimal(measure, upper) : say.bounded(measure, lower, upper),
    say.totals(total, tree.candidates, (total / tree.candidates).toFixed(4)),
    `${say.worst}: ${worst}`,
    `${say.opening}: ${tree.guess}`,
    `${say.found} ${distribution.map((count, k) => `${k + 1}: ${count}`).join(", ")}`,
    say.tree,
  ].join("\n");
}

async function optimize(options: Options, stop: AbortSignal): Promise<void> {
  const saving = options.state === undefined ? {} : await stateFile(options.state);
  const bar = await progressBar("{bar} {percentage}% | {lower} … {upper} | {duration_formatted}", true);
  function onProgress({ done, lower, upper }: BullsSearchProgress): void {
    if (done < 1) bar?.show({ done, lower: lower ?? "∞", upper: upper ?? "∞" });
  }
  const { maxGuesses, costs, timeLimit } = options;
  const { bulls } = (await assemble(["bulls"])).api;
  const { rules, codes } = bulls.describeRules(options);
  const optimum = await withSearchThreads(Math.min(options.threads, mostThreads(codes)), (workers) =>
    bulls.optimize(rules, { maxGuesses, costs, timeLimit, stop, ...saving, workers, onProgress }),
  ).finally(bar?.stop);

  const { proved, lower, upper, strategy } = optimum;
  const error = lower === undefined ? messages[options.lang].impossible(maxGuesses ?? 0) : undefined;
  if (options.json) printJson({ proved, lower, upper, error, ...strategy });
  else console.log(describe(optimum, options));
  if (error) process.exitCode = 1;
  else if (stop.aborted && !proved) process.exitCode = interruptedStatus;
}

export function addOptimize(program: Command): void {
  const example = "\nExample:\n  querybox optimize bulls --max-guesses 6";
  const bulls = program
    .command("optimize")
    .description("find an optimal strategy by search, using no stored result")
    .addHelpText("after", example)
    .command("bulls")
    .description("the least total of guesses, for rules of up to 60,000 codes; Ctrl-C prints the best so far")
    .addHelpText("after", example);
  addOptions(bulls, rulesOptions)
    .option("--max-guesses <K>", "find every secret within so many guesses", wholeNumber(1, 100))
    .option(
      "--costs <A,B,…>",
      "minimise these costs of a secret found by guess 1, 2, …; each later guess adds 1",
      (text) => text.split(",").map(wholeNumber(0, 50_000)),
    )
    .option(
      "--threads <N>",
      "threads to search with; at most 8, or 12 for over 10,000 codes",
      wholeNumber(1, 1024),
      Math.min(availableParallelism(), 4),
    )
    .option("--time-limit <SECONDS>", "then stop with bounds and the best strategy so far", parseSeconds)
    .option("--state <FILE>", "resume from this file if it exists, and save to it as the search goes")
    .option("--json", "print one JSON object, with the whole tree")
    .addOption(languageOption())
    .action((options) => interruptible((stop) => optimize(options, stop)));
}
