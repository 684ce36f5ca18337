// querybox advise bulls: how a typed history was read, what it leaves, and the best guess.

import { excerpt } from "../common/error.ts";
import type { Language } from "../common/language.ts";
import type { AdviseVerb, Terminal, Tools } from "../common/problem.ts";
import { messages } from "./advise-words.ts";
import type { BullsAdvice, BullsRatedGuess } from "./analysis/types.ts";
import type { BullsApi } from "./api.ts";
import { digitShift, shiftCode } from "./digits.ts";
import { largestHistory } from "./history/read.ts";
import { rulesOptions } from "./options.ts";
import type { BullsNotation, BullsReading, BullsRules } from "./types.ts";

interface Options extends BullsRules, BullsNotation {
  timeLimit?: number;
}

const listed = 30;

/** Each line of the file with what it was taken for, in the file's order. */
function describeReading({ rows, headers, skipped, letterB }: BullsReading, language: Language): string[] {
  const text = messages[language];
  const lines = [
    ...rows.map((row) => ({ line: row.line, as: `${row.guess} ${text.score(row)}` })),
    ...headers.map(({ line, text: typed }) => ({ line, as: `${text.header} "${excerpt(typed)}"` })),
    ...skipped
      .slice(0, listed)
      .map(({ line, text: typed }) => ({ line, as: `${text.skipped} "${excerpt(typed)}"` })),
  ].sort((a, b) => a.line - b.line);
  return [
    ...lines.map(({ line, as }) => `${text.line(line)} ${as}`),
    ...(skipped.length > listed ? [text.more(skipped.length - listed)] : []),
    ...(letterB ? [text.letterB[letterB]] : []),
    ...(rows.length === 0 ? [text.noMoves] : []),
  ];
}

async function run({ api: bulls }: Tools<BullsApi>, terminal: Terminal, file: string, options: Options) {
  const { print, json, language } = terminal;
  const text = messages[language];
  const reading = bulls.explainHistory(await terminal.read(file, largestHistory), options, options);
  const { game, ...read } = reading;
  const { rows } = read;
  const shown = (code: string) => shiftCode(code, digitShift(game.setup.rules, options.firstDigit));
  const asTyped = (rated: BullsRatedGuess) => ({ ...rated, guess: shown(rated.guess) });
  if (!json) print(describeReading(reading, language).join("\n"));
  else if (rows.length === 0) terminal.warn(text.noMoves);
  const { candidates, lowest, contradiction } = bulls.survey(game, { listed });

  if (contradiction) {
    const { suspects, fixes, since } = contradiction;
    const error = suspects.length > 0 ? text.suspects(suspects) : text.severalWrong(since);
    if (json) return print({ candidates, error, suspects, fixes, ...read }, 1);
    print(error, 1);
    for (const [index, row] of rows.entries()) {
      const own = fixes.filter((fix) => fix.row === index + 1);
      if (own.length > 0) print(text.fixes(index + 1, row, own));
    }
    return;
  }

  const { timeLimit } = options;
  const { guesses, proved } = await terminal.watch<BullsAdvice>(
    (call) => bulls.advise(game, { ...call, ...(timeLimit !== undefined && { timeLimit }) }),
    ({ guesses: [best] }) => (best ? text.searching(asTyped(best)) : "…"),
  );
  const [best] = guesses.map(asTyped);
  if (json) {
    const { guess = null, total = 0, worst = 0, mayHit = false } = best ?? {};
    return print({ candidates, guess, total, proved, worst, mayHit, ...read });
  }
  if (!best) return print(text.solved(lowest.map(shown).join()));
  print(text.left(rows.length, candidates, candidates <= listed ? lowest.map(shown) : []));
  print(text.best(best, proved));
}

export const advise: AdviseVerb<BullsApi> = {
  description: "from a typed history: what is left, and the best guess; Ctrl-C prints the best so far",
  argument: ["<file>", 'a guess and its answer to a line, such as "2735 1B2C"; - for standard input'],
  options: [
    ...rulesOptions,
    {
      flags: "--first-digit <D>",
      help: "1 for a board that counts from 1: six symbols are 1 to 6",
      range: [0, 1],
    },
    {
      flags: "--letter-b <count>",
      help: "what B counts in a row with neither A nor C",
      choices: ["bulls", "cows"],
    },
    {
      flags: "--time-limit <seconds>",
      help: "give the best guess found by then, proved or not",
      seconds: true,
    },
  ],
  example: 'echo "0123 3 0" | querybox advise bulls -',
  run,
};
