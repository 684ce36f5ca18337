// The options by which judge, play, compare and package choose their cases, and the match that they give.
import { availableParallelism } from "node:os";
import { type Command, Option } from "commander";
import {
  assemble,
  defaultBaseUrl,
  type GameName,
  type Language,
  mostCases,
  readBaseUrl,
  type SuiteChoice,
  suiteNames,
  usageError,
} from "../../api/internal.ts";
import { type Match, planCases, type Settings } from "../../match/index.ts";
import {
  gameArgument,
  languageOption,
  optionOf,
  parseSeconds,
  parseSeed,
  problems,
  wholeNumber,
  withFiles,
} from "../common/options.ts";
import { messages } from "../messages/judge.ts";

export interface MatchFlags extends SuiteChoice, Settings {
  jobs: number;
  lang: Language;
  json?: boolean;
  transcripts?: string;
}

export function addSuiteOptions(command: Command): Command {
  return command
    .addArgument(gameArgument())
    .addOption(new Option("--suite <suite>", "which cases").choices(suiteNames).default("contest"))
    .option("--seed <S>", "another draw of the random cases", parseSeed, 1)
    .addOption(languageOption());
}

export function addCaseOptions(command: Command): Command {
  return addSuiteOptions(command)
    .option("--case <N>", "run only the case with this number", wholeNumber(1, mostCases))
    .option("--strict", "reject stray blanks, empty lines and a missing last line end", false)
    .option(
      "--base-url <URL>",
      "the page's address, for links",
      (typed) => readBaseUrl(typed),
      defaultBaseUrl,
    );
}

export function addRunOptions(command: Command): Command {
  return addCaseOptions(command)
    .option(
      "--cases <N>",
      "run this many cases: a sample of the suite, or more like it",
      wholeNumber(1, mostCases),
    )
    .option("--time-limit <seconds>", "time spent waiting for the program in a case", parseSeconds, 2)
    .option("--memory-limit <MB>", "peak memory of the program's processes", wholeNumber(1, 1 << 20))
    .option("--jobs <N>", "cases to run at once", wholeNumber(1, 64), Math.min(4, availableParallelism()))
    .option("--fail-fast", "stop at the first case that fails")
    .option("--json", "print the report as one JSON object");
}

/** Two games may share a flag, if they describe it alike. */
export function addGameOptions(command: Command): Command {
  command.helpOption("-h, --help");
  for (const { game, options } of problems.values()) {
    command.optionsGroup(`Options for ${game}:`);
    for (const option of options.map(optionOf)) {
      if (!command.options.some(({ long }) => long === option.long)) command.addOption(option);
    }
  }
  return command;
}

const typedOptions = (command: Command) =>
  command.options.filter((option) => command.getOptionValueSource(option.attributeName()) === "cli");

/** The options as they were typed, but for those named. */
export function typedFlags(command: Command, leftOut: string[]): string[] {
  return typedOptions(command)
    .filter((option) => !leftOut.includes(option.name()))
    .flatMap((option) => [
      `--${option.name()}`,
      ...(option.required ? [String(command.getOptionValue(option.attributeName()))] : []),
    ]);
}

export async function openMatch(
  game: GameName,
  command: Command,
  overrides: Partial<MatchFlags> = {},
): Promise<Match> {
  const problem = problems.get(game) as Match["problem"];
  for (const { flags, long = "" } of typedOptions(command)) {
    const owners = [...problems.values()].filter(({ options }) =>
      options.some((each) => each.flags === flags),
    );
    if (owners.length === 0 || owners.includes(problem)) continue;
    const names = owners.map((each) => each.game).join(", ");
    throw usageError(messages, (words) => words.foreignOption(long, names));
  }
  const options = await withFiles({ ...command.opts<MatchFlags>(), ...overrides }, problem.options);
  const { timeLimit, memoryLimit, strict, baseUrl, failFast, games, lang } = options;
  const assembly = await assemble([game]);
  const plan = planCases(assembly, problem, options, (notice) => console.error(notice[lang]));
  return { assembly, problem, plan, settings: { timeLimit, memoryLimit, strict, baseUrl, failFast, games } };
}
