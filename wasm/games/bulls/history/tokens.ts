// One typed line as tokens. Each kind of token is a character, so that a grammar is a regular expression:
//   1  one digit       c  two digits       C  more digits    n  a count in words    w  any other word
//   L  bulls or cows   S  a bull or a cow  #  a comment's mark, or "number"         x  a denial
//   ?  a doubt, which may change the answer beside it                  !  a correction of what was said

export type Unit = "bulls" | "cows";
/** The letter B counts cows beside A, and bulls beside C. */
export type Label = Unit | "A" | "B";
export type Token = ReturnType<typeof tokenise>[number];

const labels: [RegExp, Label][] = [
  [/^(?:\+\d+|б|bulls?|бы[кч]\p{L}{0,3}|blacks?|exact|ч[её]рн\p{L}{2})$/u, "bulls"],
  [/^(?:-\d+|[cсkкw]|cows?|кор|коров\p{L}{0,3}|whites?|misplaced|бел\p{L}{2})$/u, "cows"],
  [/^[aа]$/, "A"],
  [/^[bв]$/, "B"],
];
const zero = /^(?:no|none|nothing|zero|ничего|нет|мимо|пусто|ноль)$/;
const numerals = [zero, /^(?:one|один|одна)$/, /^(?:two|дв[ае])$/, /^(?:three|три)$/, /^(?:four|четыре)$/];
const wordKinds: [RegExp, string][] = [
  [/^(?:bull|cow|бык|корова)$/, "S"],
  [/^(?:#|\/\/)$/, "#"],
  [/^(?:oops|sorry|meant|typo|ignore|swap|ой|вру|наоборот|ошибся|ошиблась|опечатка)$/, "!"],
  [/^(?:not|не|~~)$/, "x"],
  [/^(?:or|maybe|или|[-*?\p{So}])$/u, "?"],
];
/** What says nothing about a move. */
const noise = [
  // The # of a spreadsheet's error, which opens no comment.
  /#(?=[\p{L}/0]{3,7}[!?]|n\/a|н\/д)/gu,
  // A date, with its time.
  /\b(?:(?:19|20)\d\d[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./](?:19\d|20\d|[1-9])\d)(?!\d)(?:[ t,]{1,3}\d\d?:\d\d(?::\d\d)?)?/g,
  // How many numbers are left.
  /\b\d{1,7} (?:numbers |codes )?(?:left|candidates?|вариант(?:а|ов))(?![:=])|(?:left|remaining|candidates|осталось)[:= ]{1,2}\d{1,7}\b/g,
  // The ends of "bull(s)" and "Attempt 1/10:".
  /\(s\)|(?<=\p{L} \d{1,2})\/\d{1,3}(?=:)/gu,
  // Before a word, these letters are words of a sentence and no labels.
  /(?<![\p{L}\d])(?:[aавск]|об)(?= (?!and )\p{L}{2})/gu,
  // Words that only join a guess and its counts.
  /(?<![\p{L}\d])(?:and|no\.? of|got|gave|gives|reply|answer|result|response|ok|ок|и|ответ|результат|дало?)(?!\p{L})/gu,
];
/** A spreadsheet turns the answer 1:2 into 01:02, so that is no time just after a number. */
const time = /(?<!\d\W{1,6}(?=0?\d:0))\b(?:[01]?\d|2[0-3]):\d\d(?::\d\d)?\b/g;
/** A scan turns 3 into З and 0 into О. They count as digits among digits, or before Б or К. */
const scanned = /^(?=\D*\d)[\dзоoaаbвбcсkк]+$|^(?:[зоo][бbкk]){1,2}$/;
/** Digits, a word, a mark, or a doubt: "1 ?", "~~struck~~", "1-2 cows", "*cow". All else only separates. */
const tokenPattern =
  /(?:\+|(?<=\s)-)?(\d+)|\p{L}+|(?<!\S)(?:#|\/\/)|(?<!\d{3})\?|~~|(?<= \d)-(?=\d (?:bull|cow|бык|кор))|^\*(?=\S[^*]*$)|[\p{So}\p{N}]/gu;

export const labelOf = (text: string) => labels.find(([pattern]) => pattern.test(text))?.[1];
export const shapeOf = (tokens: Token[]) => tokens.map(({ kind }) => kind).join("");

/** In lower case, with one spelling for each digit, blank and minus, 2.0 as 2, and numCows as two words. */
export function tidyLine(line: string): string {
  const plain = line.replaceAll("№", " nr ").replaceAll("−", "-").replace(/[│┃║]/g, "|").normalize("NFKC");
  return plain
    .replace(/(?<=[a-z])(?=Bull|Cow)/g, "_")
    .replace(/\p{Cf}|(?<=\d)\.0{1,2}(?![\d.])(?=\s{0,9}(?:$|[,;\t"|#/])|\s{1,9}\d{1,10}\.0)/gu, "")
    .toLowerCase();
}

/** `length` is that of a code. Where it is 2 or less, 07:00:00 may be a move, so no time is dropped. */
export function tokenise(tidy: string, length: number) {
  const bare = (length > 2 ? [...noise, time] : noise)
    .reduce((rest, pattern) => rest.replace(pattern, " "), tidy)
    .replace(/[\p{L}\d]+/gu, (run) =>
      scanned.test(run) ? run.replace(/з/g, "3").replace(/[оo]/g, "0") : run,
    );
  let end = 0;
  return Array.from(bare.matchAll(tokenPattern), ({ 0: text, 1: digits, index }) => {
    const gap = bare.slice(end, index);
    end = index + text.length;
    const label = labelOf(text);
    const value = digits ? Number(digits) : numerals.findIndex((pattern) => pattern.test(text));
    const word = wordKinds.find(([pattern]) => pattern.test(text))?.[1] ?? (label ? "L" : "w");
    const kind = digits ? ("1c"[digits.length - 1] ?? "C") : value >= 0 ? "n" : word;
    // Punctuation sets a remark apart.
    return { kind, text: digits ?? text, value, label, apart: /[-–—,;.!(|\t]/.test(gap) };
  });
}
