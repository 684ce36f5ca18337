// What one line holds, whatever the lines around it. It is read only if the grammar gives every number a role.
import { type Label, shapeOf, type Token, tokenise } from "./tokens.ts";

/** A bare number has no label. */
export type Count = { value: number; label: Label | undefined };
/** Without counts while its answer is still to come. `player` is who the line names: "me", "player 2". */
export type Guess = { code: string; counts: Count[]; player: string };

/** Words that lead to a guess and name nobody. */
export const moveWords =
  /^(?:guess|move|try|turn|row|no|nr|number|attempt|round|step|then|next|last|first|second|third|\p{L}{3,5}th|st|nd|rd|th|ход|попытка|шаг|число|номер|вариант|раунд|затем|потом|перв..|втор..|трет..|четв.рт..|пят..|шест..|седьм..|第)$/u;
/** A number after one of these is a name, and no guess. */
export const nameWords =
  /^(?:player|name|who|game|puzzle|room|secret|игрок|имя|кто|игра|партия|кабинет|секрет|загадано)$/;

/** "2 cows", "bull" before "2 cows", "cows: 2", "2" or "cow". */
const count = "[1cn][LS]|S(?=[1cn][LS](?![1cn]))|[LS][1cn]|[1cn]|S";
/** One or two counts, and a remark without digits. */
const answer = `(${count})(${count})?([^1cC]*)`;
/** Before a guess: words and single numbers, but no label, code or denial, which would be lost. */
const lead = "(?:[wn?]|(?<![1c])[1c])*?";

/** The tokens in each group of the grammar, if they fit it. */
function parse(tokens: Token[], grammar: string): Token[][] {
  const [, ...groups] = new RegExp(`^${grammar}$`).exec(shapeOf(tokens)) ?? [];
  const rest = [...tokens];
  return groups.map((group = "") => rest.splice(0, group.length));
}

export const allNamed = (counts: Count[]) => counts.length > 0 && counts.every(({ label }) => label);

/** Undefined if the remark may be a part of the answer. */
function readCounts([one = [], other = [], remark = []]: Token[][], length: number): Count[] | undefined {
  const parts = [one, other].filter((part) => part.length > 0);
  const counts = parts.map((part) => ({
    value: part.find(({ value }) => value >= 0)?.value ?? 1,
    label: (part.find(({ value }) => value < 0) ?? part[0])?.label,
  }));
  const isWhole =
    allNamed(counts) &&
    !shapeOf(remark).includes("!") &&
    (counts.length === 2 || counts[0]?.value === length);
  const isAside = remark[0]?.apart && (counts.length === 2 ? /^[wn]+$/ : /^w+$/).test(shapeOf(remark));
  return remark.length === 0 || isWhole || isAside ? counts : undefined;
}

/** The answer to the guess of an earlier line, perhaps after a few words. */
export function readReply(tokens: Token[], length: number): Count[] | undefined {
  const [words, ...parts] = parse(tokens, `(w*)${answer}`);
  return words && readCounts(parts, length);
}

function readGuess(tokens: Token[], length: number): Guess | undefined {
  // A code's digits may stand apart. A code of the wrong length gets its own error later.
  const code = length > 2 ? `1{${length}}|[cC]` : length > 1 ? "[cC]" : "[1C]";
  const [words = [], digits, ...parts] = parse(tokens, `(${lead})(${code})(?:${answer})?`);
  const counts = readCounts(parts, length);
  const isName = ({ kind, text }: Token, at: number) =>
    kind === "w" ? !moveWords.test(text) : nameWords.test(words[at - 1]?.text ?? "");
  const textOf = (some: Token[]) => some.map(({ text }) => text).join("");
  // "1,234" is no row number and short code.
  if (digits && textOf(digits).length < length && /[1c]$/.test(shapeOf(words))) return undefined;
  return digits && counts && { code: textOf(digits), counts, player: textOf(words.filter(isName)) };
}

/** One guess, or several whose counts are all named, as in "1568 1Б, 1658 1К". */
export function readGuesses(tokens: Token[], length: number): Guess[] | undefined {
  const starts = [0, ...[...tokens.keys()].filter((at) => tokens[at]?.kind === "C").slice(1)];
  const guesses = starts.flatMap((start, at) => readGuess(tokens.slice(start, starts[at + 1]), length) ?? []);
  const clear = guesses.filter(({ counts }) => starts.length === 1 || allNamed(counts));
  return clear.length === starts.length ? clear : undefined;
}

/** Whether something is like a code or an answer. `isTitle` lets "4 bulls win" pass, where it corrects nothing. */
export function holdsMove(tokens: Token[], length: number, isTitle = true): boolean {
  const isCode = ({ kind, text }: Token, at: number) => {
    const [before, after] = [tokens[at - 1], tokens[at + 1]?.kind ?? "w"];
    if (!/[1cC]/.test(kind) || (text.length !== length && text.length < Math.max(3, length - 1)))
      return false;
    if (!before || after !== "w" || (before.value >= 0 && length < 4)) return true;
    const isYear = /^202\d$/.test(text) && !moveWords.test(before.text);
    return (
      text.length === length && length > 2 && !isYear && before.kind !== "L" && !nameWords.test(before.text)
    );
  };
  const most = isTitle && tokens.at(-1)?.kind === "w" ? length - 1 : length;
  const shape = tokens.map(({ kind, value }) => (value > most ? "c" : kind)).join("");
  const likeAnswer = isTitle ? /[1n][LS]|(?<![LS])[LS][1n]/ : /[1n]L|L[1n]|[S!]|^1$/;
  return tokens.some(isCode) || likeAnswer.test(shape) || /[1cC]1$/.test(shapeOf(tokens));
}

/** In a chat, "actually 2" may correct the answer above it. "Attempt 2" does not. */
export function endsInCount(tokens: Token[], length: number): boolean {
  const [last, before] = tokens.toReversed();
  return last !== undefined && last.value > 0 && last.value <= length && !moveWords.test(before?.text ?? "");
}

/** The tokens of a line without its row number and its comment. `due` is the number of the next row. */
export function lineTokens(tidy: string, length: number, due: number): Token[] {
  const [numbering = "", hash, digits = "", stop] =
    /^[\s(*"]*(#|nr\b|no\b\.?)?\s{0,9}(\d{1,3})\b( ?[.)](?!\d\d?\.\d|\d{3}\b)|[\t,;]{2,20}$)?/.exec(tidy) ??
    [];
  const isNumbered = (hash || stop || due > 99) && (digits.length !== length || Number(digits) === due);
  const tokens = tokenise(isNumbered ? tidy.slice(numbering.length) : tidy, length);
  // Before the move, # only means "number".
  const upTo = (end?: number) => tokens.slice(0, end).filter(({ kind }) => kind !== "#");
  const marks = [...tokens.keys()].filter((at) => tokens[at]?.kind === "#").slice(0, 3);
  return upTo(marks.find((at) => at === 0 || holdsMove(upTo(at), length)));
}
