// A table's header, which may put the guess, the bulls and the cows in any order, among other columns.
import { readCsv } from "../../common/csv.ts";
import { holdsMove, moveWords, nameWords } from "./line.ts";
import { labelOf, tokenise, type Unit } from "./tokens.ts";

/** "move" may head the guesses or the rows' numbers. */
type Role = Unit | "guess" | "move" | "player" | "other" | "unknown";
/** `codes` is the heading over the guesses. `order` is that of bare counts in a row that does not fill the columns. */
export type Table = { delimiter: string; roles: Role[]; codes: Role; order: Unit[] };

/** What rows are read by until a header comes. */
export const noTable: Table = { delimiter: " ", roles: [], codes: "guess", order: ["bulls", "cows"] };

const headings: [RegExp, Role][] = [
  [/^(?:(?:right|correct|in) (?:place|position)s?|на (?:сво[её]м месте|своих местах|месте))$/, "bulls"],
  [/^(?:wrong (?:place|position)s?|не на (?:сво[её]м месте|своих местах|месте))$/, "cows"],
  [/^(?:#|id|date|time|left|remaining|notes?|answer|result|дата|время|осталось|ответ|примечание)$/, "other"],
  [/^(?:guess(?:es)?|code|pick|query|input|ввод|число|код|догадка|запрос|комбинация)$/, "guess"],
  [moveWords, "move"],
  [nameWords, "player"],
];
const cowsFirst =
  /(?<!\p{L})(?:(?:cows|коровы|[cк])\P{L}+(?:bulls|быки|[bб]|first)|сначала коровы)(?!\p{L})/u;
const asksCowsFirst =
  /(?:enter|number of|how many|введите|количество|число|сколько) (?:cows|коров).{1,25}(?:bulls|быков)|cows and bulls\?/;

function cellsOf(tidy: string, delimiter: string): string[] {
  return delimiter === " " ? tidy.trim().split(/\s+/) : (readCsv(tidy, delimiter)[0]?.cells ?? []);
}

/** A spreadsheet may have dropped a zero, but a single digit is rather a row's number. */
function isLikeCode(cell = "", length: number): boolean {
  const digits = /^[\W_]*(\d+|\d(?: \d){2,9})[\W_]*$/.exec(cell)?.[1]?.replaceAll(" ", "") ?? "";
  return digits.length >= (length > 2 ? length - 1 : length);
}

const wordsOf = (cell: string): string[] => cell.match(/\p{L}+|#/gu) ?? [];

function roleOf(cell: string, letterB: Unit): Role {
  const words = wordsOf(cell);
  // A letter is a label only as a whole cell.
  const [label, more] = words.flatMap((word) => ((word.length > 1 || !words[1]) && labelOf(word)) || []);
  if (label && !more) return label === "A" ? "bulls" : label === "B" ? letterB : label;
  const role = headings.find(([known]) => [words.join(" "), ...words].some((each) => known.test(each)))?.[1];
  return role === "guess" && words.length > 1 ? "move" : (role ?? "unknown");
}

/** Between blanks, a word that stands twice only qualifies both counts: "Code Cows scored Bulls scored". */
function headingsByBlanks(tidy: string): string[] {
  const bare = tidy.replace(/(?<=(?:bulls|cows|быки|коровы|\b[abc]) ?)\([^()]*\)|\ba (?=number)/g, "");
  const words: string[] = bare.match(/[\p{L}_]+|#/gu) ?? [];
  return words.filter((word, at) => at === 0 || words.indexOf(word, 1) === words.lastIndexOf(word));
}

function readTable(tidy: string, next: string, delimiter: string, length: number) {
  const [byBlanks, row] = [delimiter === " ", cellsOf(next, delimiter)];
  const cells = byBlanks ? headingsByBlanks(tidy) : cellsOf(tidy, delimiter);
  const letterB = cells.some((cell) => labelOf(wordsOf(cell).join()) === "A") ? "cows" : "bulls";
  const roles = cells.map((cell) => roleOf(cell, letterB));
  const order = roles.filter((role) => role === "bulls" || role === "cows");
  const guess = roles.findIndex((role) => role === "guess" || role === "move");
  const hasMoves = row.some((cell, at) => roles[at] === "move" && isLikeCode(cell, length));
  const codes: Role = roles.includes("guess") ? "guess" : hasMoves ? "move" : "unknown";
  const table = { delimiter, roles, order, codes };
  // Blanks part the words of prose too. There a header has only known words, or they stand over their cells.
  const start = roles[guess] === "guess" && guess < roles.indexOf("cows") ? guess : 0;
  const isKnown = (guess >= 0 || /^\s*\p{L}+\s+\p{L}+\s*$/u.test(tidy)) && !roles.includes("unknown", start);
  const isWhole = byBlanks
    ? isKnown ||
      (readRow(next, table, length) && (codes !== "unknown" || /bulls cows|быки коровы/.test(tidy)))
    : guess >= 0 || cells.every((cell, at) => !wordsOf(cell)[1] || !order.includes(roles[at] as Unit));
  if (isWhole && order.length === 2 && order[0] !== order[1]) return table;
  const namesOthers = order[0] ? !order[1] : !byBlanks && roles.filter((role) => role === "unknown")[1];
  const mayHead =
    cowsFirst.test(tidy) ||
    (guess >= 0 && (order.join() === "cows,bulls" || (namesOthers && cells.length === row.length)));
  return mayHead ? "unclear" : undefined;
}

/** The table whose first row is `next`. A line is "unclear" if it may name other counts, or put cows first. */
export function readHeader(tidy: string, next: string, length: number): Table | "unclear" | undefined {
  const delimiter = [..."\t;|,"].find((each) => next.includes(each) && cellsOf(tidy, each).length > 2);
  const isData = (cell: string) => /^\s*\d/.test(cell) || holdsMove(tokenise(cell, length), length);
  if ((delimiter ? cellsOf(tidy, delimiter) : [tidy]).some(isData)) return undefined;
  const table = delimiter && readTable(tidy, next, delimiter, length);
  if (table) return table;
  // "Cows and Bulls" is the game's name, and heads nothing.
  const byBlanks = / (?:and|и) |&/.test(tidy) ? undefined : readTable(tidy, next, " ", length);
  return byBlanks ?? (asksCowsFirst.test(tidy) ? "unclear" : undefined);
}

/** A row that fills the columns, as a line of its guess, bulls and cows. One empty cell, or a dash, is 0. */
export function readRow(tidy: string, { delimiter, roles, codes }: Table, length: number) {
  const cells = cellsOf(tidy, delimiter);
  const guesses = cells.filter((cell, at) => roles[at] === codes && isLikeCode(cell, length));
  const counts = [cells[roles.indexOf("bulls")], cells[roles.indexOf("cows")]];
  // A blank marks no empty cell, so such a row must be full. Only a note at the end may run on.
  const isShort = counts.includes(undefined) || (delimiter === " " && cells.length < roles.length);
  const isLong = cells.length > roles.length && roles.at(-1) !== "other";
  if (isShort || isLong || guesses.length !== 1) return undefined;
  const answer = counts.join("").trim() ? counts.map((cell) => cell?.replace(/^[\s\-–—]*$/, "0")) : [];
  const player = cells.filter((_cell, at) => roles[at] === "player").join();
  return { tokens: tokenise([...guesses, ...answer].join(" "), length), player };
}
