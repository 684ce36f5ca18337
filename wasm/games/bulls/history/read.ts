// A history as people type it. Each line is a move, half of one, a table's header, or skipped; a line that
// holds something like a code or an answer is read or refused.
import { excerpt, failure, QueryboxError } from "../../common/error.ts";
import { readText, type TextInput } from "../../common/text.ts";
import { fullRules, mostRows, notationCodec } from "../codecs.ts";
import { digitShift, inEngineDigits } from "../digits.ts";
import { checkRow, type Engine } from "../table.ts";
import type * as T from "../types.ts";
import { allNamed, type Count, endsInCount, holdsMove, lineTokens, readGuesses, readReply } from "./line.ts";
import { type Move, secondGame } from "./one-game.ts";
import { noTable, readHeader, readRow } from "./table.ts";
import { shapeOf, tidyLine, type Unit } from "./tokens.ts";

export const largestHistory = 256 * 1024;
const longestLine = 1000;
const faults = {
  "bulls-history-line":
    '"{text}" is not one guess and its answer, such as "{example} 1B 0C". Put # before a remark.',
  "bulls-history-long": "The line is longer than {limit} characters.",
  "bulls-history-no-answer": "{guess} has no answer. If it is not a guess, put # before its line.",
  "bulls-history-no-guess": 'The answer "{text}" has no guess.',
  "bulls-history-no-moves": 'No move was found in this text. Write each as in "{example} 1B 0C".',
  "bulls-history-order":
    '"{text}" leaves it unclear which count is bulls. Write a header such as "Guess Cows Bulls" instead.',
  "bulls-history-players":
    '"{text}" seems to bring in another player or game. Keep the guesses at one number only.',
  "bulls-history-short": "{guess} is too short. If a spreadsheet dropped its leading zero, write {padded}.",
  "bulls-history-which": 'In "{text}", is that bulls or cows? Write both, as in 1B 0C.',
  "bulls-too-many-rows": "A game can have at most {limit} guesses.",
};

function fault(code: keyof typeof faults, { text, line }: T.BullsTextLine, params = {}): QueryboxError {
  return failure(code, faults[code], { text: excerpt(text), ...params }, { line });
}

function sortLines(text: string, length: number) {
  const [moves, headers, skipped]: [Move[], T.BullsTextLine[], T.BullsTextLine[]] = [[], [], []];
  const example = "1234567890".slice(0, length);
  const lines = text.split("\n").flatMap((each, index) => {
    const typed = { line: index + 1, text: each.trim() };
    if (each.length > longestLine) throw fault("bulls-history-long", typed, { limit: longestLine });
    return typed.text ? [{ typed, tidy: tidyLine(each) }] : [];
  });
  const above: T.BullsTextLine[] = [];
  let table = noTable;
  let unclear: T.BullsTextLine | undefined;
  for (const [index, { typed, tidy }] of lines.entries()) {
    const [last, row] = [moves.at(-1), readRow(tidy, table, length)];
    const own = lineTokens(tidy, length, moves.length + 1);
    const tokens = own.length > 0 && row ? row.tokens : own;
    const [shape, reply] = [shapeOf(tokens), readReply(tokens, length)];
    // A program may print "Bulls: 1" and "Cows: 2" on two lines.
    const isSecondHalf =
      last?.answeredBelow && last.counts.length === 1 && /^(?:[1n][LS]|[LS][1n])$/.test(shape);
    if (reply && last && (last.counts.length === 0 || isSecondHalf)) {
      Object.assign(last, { counts: [...last.counts, ...reply], answeredBelow: true });
      continue;
    }
    // A Markdown table has a rule under its header.
    const next = lines.slice(index + 1, index + 3).find((each) => /[\p{L}\d]/u.test(each.tidy))?.tidy ?? "";
    const header = readHeader(tidy, next, length);
    if (typeof header === "object") {
      table = header;
      headers.push(typed);
    } else if (
      header ||
      !(holdsMove(tokens, length, !last) || (last?.answeredBelow && endsInCount(tokens, length)))
    ) {
      if (header) unclear ??= typed;
      above.push(typed);
      skipped.push(typed);
    } else {
      const guesses = readGuesses(tokens, length);
      if (!guesses)
        throw fault(reply && !shape.includes("w") ? "bulls-history-no-guess" : "bulls-history-line", typed, {
          example,
        });
      // A row that fills the columns comes with its counts in the usual order.
      const { order } = row ? noTable : table;
      for (const guess of guesses)
        moves.push({
          ...guess,
          ...typed,
          player: row?.player || guess.player,
          order,
          above: above.splice(0),
        });
    }
    if (moves.length > mostRows) throw fault("bulls-too-many-rows", typed, { limit: mostRows });
  }
  const second = secondGame(moves);
  if (second) throw fault("bulls-history-players", second);
  const headedFrom = headers[0]?.line ?? Infinity;
  const isBare = ({ counts, line }: Move) => line < headedFrom && counts[1] && !allNamed(counts);
  if (unclear && moves.some(isBare)) throw fault("bulls-history-order", unclear);
  // Comments and a header are a game not yet begun. Other text may be one in a notation that is not known.
  const prose = skipped.find((each) => !/^(?:#|\/\/)/.test(each.text));
  if (prose && moves.length + headers.length === 0) throw fault("bulls-history-no-moves", prose, { example });
  return { moves, headers, skipped };
}

const uses = (letter: string, counts: Count[]) => counts.some(({ label }) => label === letter);
/** Whether the row leaves it open what B counts. */
const hasLoneB = (counts: Count[]) => counts.map(({ label }) => label).join("") === "B";

function scoreOf(move: Move, loneB: Unit): T.BullsScore {
  const { code: guess, counts, order } = move;
  if (counts.length === 0) throw fault("bulls-history-no-answer", move, { guess });
  const letterB = hasLoneB(counts) ? loneB : uses("A", counts) ? "cows" : "bulls";
  const score: Partial<T.BullsScore> = {};
  for (const [index, { value, label }] of counts.entries()) {
    const byPlace = counts.length === 2 || value === 0 ? order[index] : undefined;
    const unit = label === "A" ? "bulls" : label === "B" ? letterB : (label ?? byPlace);
    if (!unit || unit in score) throw fault("bulls-history-which", move);
    score[unit] = value;
  }
  return { bulls: 0, cows: 0, ...score };
}

/** Throws at a line that cannot be read. */
export function readHistory(
  engine: Engine,
  input: TextInput,
  given?: Partial<T.BullsRules>,
  chosen: T.BullsNotation = {},
): T.BullsReading {
  const notation = notationCodec.check(chosen, "notation");
  const shift = digitShift(fullRules(given), notation.firstDigit);
  // A board that counts from 1 has no zero to forbid.
  const rules = fullRules({ ...given, ...(shift > 0 && { leadingZero: true }) });
  const setup = engine.generate({ kind: "assistant", rules, seed: 0 });
  const game: T.BullsGame = {
    game: "bulls",
    setup: { ...setup, ...(shift > 0 && { firstDigit: 1 }) },
    moves: [],
  };
  const { moves, ...unread } = sortLines(readText(input, largestHistory), rules.length);
  const letterB = notation.letterB ?? (moves.some(({ counts }) => uses("A", counts)) ? "cows" : "bulls");
  const rows = moves.map((move) => {
    const [guess, missing] = [move.code, rules.length - move.code.length];
    if (missing > 0 && shift === 0 && rules.leadingZero && (rules.repeats || missing === 1))
      throw fault("bulls-history-short", move, { guess, padded: guess.padStart(rules.length, "0") });
    try {
      const score = scoreOf(move, letterB);
      const row = inEngineDigits(guess, rules, shift, (code) => checkRow(engine, rules, code, score));
      game.moves.push({ kind: "guess", ...row });
      return { line: move.line, guess, ...score };
    } catch (error) {
      throw error instanceof QueryboxError ? error.at(move.line) : error;
    }
  });
  // A win ends a game, so what follows it after a gap is another.
  const rematch = moves.find(
    ({ line }, at) => rows[at - 1]?.bulls === rules.length && line > (rows[at - 1]?.line ?? 0) + 1,
  );
  if (rematch) throw fault("bulls-history-players", rematch);
  return { game, rows, ...unread, ...(moves.some(({ counts }) => hasLoneB(counts)) && { letterB }) };
}
