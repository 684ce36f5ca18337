// From a transcript: the cells that its answers force and a next throw, or a line that no box explains.

import { excerpt } from "../common/error.ts";
import { type AdviseVerb, type Terminal, type Tools, usageError } from "../common/problem.ts";
import { messages } from "./advise-words.ts";
import type { BlackboxApi } from "./api.ts";
import type { BlackboxAdvice, BlackboxGame, BlackboxQuery } from "./types.ts";

type Words = typeof messages.en;

/** A transcript's header is passed over, so that its answers are judged by themselves. */
function readGame({ kind }: Tools<BlackboxApi>, terminal: Terminal, text: string) {
  const isDialogue = /^[ \t]*<[ \t]*\d+[ \t]*$/m.test(text) || !text.trim();
  const opened = isDialogue ? terminal.readHeader(text) : terminal.open(text);
  if (opened && opened.game !== "blackbox") throw usageError(messages, (words) => words.otherGame);
  const { game, lines } = isDialogue ? kind.readDialogue(text) : { game: opened, lines: [] };
  return { game: game as BlackboxGame, lines };
}

function protocolLine(query: BlackboxQuery): string {
  return query.kind === "throw" ? `1 ${query.side} ${query.hole}` : query.kind === "reset" ? "2" : "3";
}

function describe({ known, forced, next }: BlackboxAdvice, throws: number, words: Words): string {
  const queries = next.map((query) => {
    const meaning = query.kind === "throw" ? words.shot(query.side, query.hole) : words[query.kind];
    return `  ${protocolLine(query).padEnd(8)}${meaning}`;
  });
  const cells = known.length ** 2;
  const closing = forced.length === cells ? [words.solved] : [words.next, ...queries];
  return [words.known(forced.length, cells, throws), "", ...known, "", ...closing].join("\n");
}

async function run(tools: Tools<BlackboxApi>, terminal: Terminal, file: string): Promise<void> {
  const { print, json } = terminal;
  const words = messages[terminal.language];
  const { game, lines } = readGame(tools, terminal, await terminal.readText(file));
  if (game.fault?.text) terminal.warn(words.stopped(excerpt(game.fault.text)));
  const advice = await tools.api.advise(game);
  const { known, forced, next, impossible } = advice;
  if (impossible) {
    const line = lines[impossible - 1];
    const error = line ? words.impossible(line) : words.impossibleMove(impossible);
    return print(json ? { error, line, move: impossible } : error, 1);
  }
  const { size } = game.setup;
  const throws = tools.api.status(game).score;
  if (!json) return print(describe(advice, throws, words));
  print({
    size,
    throws,
    solved: forced.length === size ** 2,
    known,
    forced,
    next: next.map(protocolLine),
  });
}

export const advise: AdviseVerb<BlackboxApi> = {
  description: "the cells that a transcript's answers force, and a next throw",
  argument: ["<file>", "a transcript, a saved game or a file with a link; - for standard input"],
  options: [],
  example: "printf '<3\\n>1 3 3\\n<1 4 3\\n' | querybox advise blackbox -",
  run,
};
