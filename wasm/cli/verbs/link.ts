// Makes a link from a puzzle or a stored game, and reads one back.

import type { Command } from "commander";
import {
  type Assembly,
  assemble,
  defaultBaseUrl,
  excerpt,
  type Game,
  isLoopback,
  type Language,
  largestFile,
  QueryboxError,
  readBaseUrl,
  usageError,
} from "../../api/internal.ts";
import { toolsOf } from "../../match/index.ts";
import { readInput, readTextInput, writeOutput } from "../common/files.ts";
import { addOptions, languageOption, parseSeed, problems, withFiles } from "../common/options.ts";
import { printJson } from "../common/terminal.ts";
import { messages } from "../messages/link.ts";

interface OutputOptions {
  baseUrl: string;
  save?: string;
  json?: boolean;
  transcript?: boolean;
  lang: Language;
}

async function printLink(make: (assembly: Assembly) => Promise<Game>, options: OutputOptions): Promise<void> {
  const assembly = await assemble();
  const { api } = assembly;
  const [game, address] = [await make(assembly), readBaseUrl(options.baseUrl)];
  if (options.save !== undefined) {
    const saved = api.toSave(game);
    if (Buffer.byteLength(saved) > largestFile) {
      throw usageError(messages, (words) => words.tooLarge(largestFile >> 20));
    }
    writeOutput(options.save, saved);
  }
  let link: ReturnType<typeof api.toLink>;
  try {
    link = api.toLink(game, address);
  } catch (error) {
    if (!(error instanceof QueryboxError && error.code === "link-too-long")) throw error;
    if (options.save === undefined) throw usageError(messages, (words) => words.tooLong);
    console.error(messages[options.lang].savedOnly);
    return options.json ? printJson({ url: null, fragment: null, complete: false }) : undefined;
  }
  if (options.json) return printJson(link);
  console.log(link.url);
  if (!link.complete && options.save === undefined) console.error(messages[options.lang].puzzleOnly);
  if (isLoopback(link.url)) console.error(messages[options.lang].loopback);
}

async function readLink(link: string, options: OutputOptions): Promise<void> {
  const { api, kinds } = await assemble();
  const game: Game = api.fromLink(link === "-" ? await readTextInput(link) : link);
  const status = kinds[game.game].status(game);
  if (options.json) return printJson({ ...game, status });
  if (options.transcript)
    return void process.stdout.write(api.toTranscript(game).replace(/[^\P{Cc}\n]/gu, "?"));
  const { fields, states } = messages[options.lang];
  console.log(`${fields.game}: ${game.game}`);
  if (game.assignment?.pupil) console.log(`${fields.pupil}: ${excerpt(game.assignment.pupil)}`);
  console.log(`${fields.moves}: ${game.moves.length}\n${fields.score}: ${status.score}`);
  console.log(`${fields.state}: ${states[status.solved ? "solved" : status.finished ? "unsolved" : "open"]}`);
  if (game.fault) console.log(`${fields.verdict}: ${game.fault.verdict}`);
}

export function addLink(program: Command): void {
  const example = (call: string) => `\nExample:\n  querybox link ${call}`;
  const link = program
    .command("link")
    .description("make a link from a puzzle or a transcript, or read one back")
    .addHelpText("after", example("blackbox --size 8 --base-url https://example.org/querybox/"));
  const maker = (name: string, description: string, call: string) =>
    link
      .command(name)
      .description(description)
      .option("--base-url <URL>", "where the page is published", defaultBaseUrl)
      .option("--save <FILE>", "also write the whole game as a saved file")
      .option("--json", "print { url, fragment, complete }")
      .addOption(languageOption())
      .addHelpText("after", example(`${name} ${call}`));

  for (const { game, link: verb } of problems.values()) {
    addOptions(maker(game, verb.description, verb.example ?? ""), verb.options)
      .option("--seed <S>", "the same seed gives the same puzzle", parseSeed)
      .action((options: OutputOptions) =>
        printLink(async (assembly) => {
          const tools = toolsOf(assembly, game, (notice) => console.error(notice[options.lang]));
          return verb.puzzle(tools, (await withFiles(options, verb.options)) as never);
        }, options),
      );
  }
  maker("file", "a link that replays a transcript or a saved game", "game.interaction")
    .argument("<file>", "the file, or - for standard input")
    .action((file, options) => printLink(async ({ api }) => api.open(await readInput(file)), options));

  link
    .command("read")
    .description("say what a link holds; only --json and --transcript show its secret")
    .argument("<link>", "the link in quotes, or - for standard input")
    .option("--json", "print the whole game and its status")
    .option("--transcript", "print the game as a transcript")
    .addOption(languageOption())
    .addHelpText("after", example('read "$(querybox link collatz --starts 27)" --json'))
    .action(readLink);
}
