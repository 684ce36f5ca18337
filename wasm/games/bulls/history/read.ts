// A history as people type it. Each line is a move, half of one, a table's header, or skipped; a line that
// holds something like a code or an answer is read or refused.
import { excerpt, failure, QueryboxError } from "../../common/error.ts";
import { readText, type TextInput } from "../../common/text.ts";
import { fullRules, mostRows, notationCodec } from "../codecs.ts";
import { digitShift, inEngineDigits } from "../digits.ts";
import { checkRow, type Engine } from "../table.ts";
import type * as T from "../types.ts";
import { allNamed, type Count, type Guess, holdsMove, lineTokens, readGuesses, readReply } from "./line.ts";
import { noTable, readHeader, readRow } from "./table.ts";
import { shapeOf, tidyLine, type Unit } from "./tokens.ts";

export const largestHistory = 256 * 1024;
const longestLine = 1000;
/** In a short line between two moves, these open another list. So does a name, if one heads the first. */
const otherList = /^(?:game|player|his|hers?|opponent|computer|игра|партия|игрок|его|е[её]|соперника?)$/;
const isName = (typed?: T.BullsTextLine) => /^[\s*#_=-]*\p{Lu}\p{Ll}+[*_:;,\s=-]*$/u.test(typed?.text ?? "");

/** `order` is that of its bare counts. It is `replied` if its answer stands on a later line. */
type Move = Guess & T.BullsTextLine & { order: Unit[]; replied?: boolean };

const faults = {
  "bulls-history-line": '"{text}" is not one guess and its answer, such as "{example} 1B 0C".',
  "bulls-history-long": "The line is longer than {limit} characters.",
  "bulls-history-no-answer": "{guess} has no answer.",
  "bulls-history-no-guess": 'The answer "{text}" has no guess.',
  "bulls-history-no-moves": 'No move was found in this text. Write each as in "{example} 1B 0C".',
  "bulls-history-order":
    '"{text}" leaves it unclear which count is bulls. Remove it, or write moves as "{example} 1B 0C".',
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
  let [table, player, crowded] = [noTable, "", false];
  let [above, title, unclear]: (T.BullsTextLine | undefined)[] = [];
  for (const [index, { typed, tidy }] of lines.entries()) {
    const [last, row] = [moves.at(-1), readRow(tidy, table, length)];
    const own = lineTokens(tidy, length, moves.length + 1);
    const tokens = own.length > 0 && row ? row.tokens : own;
    const [shape, reply] = [shapeOf(tokens), readReply(tokens, length)];
    // A program may print "Bulls: 1" and "Cows: 2" on two lines.
    const isSecondHalf = last?.replied && last.counts.length === 1 && /^(?:[1n][LS]|[LS][1n])$/.test(shape);
    if (reply && last && (last.counts.length === 0 || isSecondHalf)) {
      Object.assign(last, { counts: [...last.counts, ...reply], replied: true });
      continue;
    }
    // A Markdown table has a rule under its header.
    const next = lines.slice(index + 1, index + 3).find((each) => /[\p{L}\d]/u.test(each.tidy))?.tidy ?? "";
    const header = readHeader(tidy, next, length);
    // In a chat, "oops, two" corrects the answer above it.
    const mayCorrect = last?.replied && shape.endsWith("n") && tokens.at(-1)?.value !== 0;
    if (header || !(mayCorrect || holdsMove(tokens, length, !last))) {
      (typeof header === "object" ? headers : skipped).push(typed);
      if (header === "unclear") unclear ??= typed;
      else table = header ?? table;
      const namesOther = tokens.length < 4 && tokens.some(({ text }) => otherList.test(text));
      const opensList = last?.counts[0] && (namesOther || (isName(typed) && isName(above)));
      if (opensList && typed.text !== above?.text) title ??= typed;
      if (!last) above = typed;
      continue;
    }
    if (last?.counts.length === 0) break;
    const guesses = readGuesses(tokens, length);
    const isAnswer = reply && !shape.includes("w");
    if (!guesses) throw fault(isAnswer ? "bulls-history-no-guess" : "bulls-history-line", typed, { example });
    if (/^1[.)] /.test(typed.text) && /^[2-9][.)] /.test(last?.text ?? "")) title ??= typed;
    for (const guess of guesses) {
      const name = row?.player || guess.player;
      // Several guesses to a line, line after line, are games side by side.
      if (title || (name && player && name !== player) || (crowded && guesses.length > 1))
        throw fault("bulls-history-players", title ?? typed);
      player ||= name;
      moves.push({ ...guess, ...typed, order: row ? ["bulls", "cows"] : table.order });
    }
    crowded ||= guesses.length > 1;
    if (moves.length > mostRows) throw fault("bulls-too-many-rows", typed, { limit: mostRows });
  }
  const isBare = ({ counts, order }: Move) => order === noTable.order && counts[1] && !allNamed(counts);
  if (unclear && moves.some(isBare)) throw fault("bulls-history-order", unclear, { example });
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
  return { game, rows, ...unread, ...(moves.some(({ counts }) => hasLoneB(counts)) && { letterB }) };
}
