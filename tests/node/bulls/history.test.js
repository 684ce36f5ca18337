import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { api, outcomeOf, seeded } from "../api.js";

const { bulls } = api;
const read = (text, rules) =>
  bulls
    .readHistory(text, rules)
    .moves.map((row) => `${row.guess} ${row.bulls} ${row.cows}`)
    .join("; ");

test("every notation of one row reads alike", () => {
  const forms = `2735 1 2 · 2735,1,2 · 2735 1:2 · 2735\t1\t2 · 2735;1;2; · 2735 1-2 · 2735 - 1 - 2 · 2735 = 1/2
    · 2735 1Б2К · 2735 1б, 2к · 2735 — 1 бык, 2 коровы · 2735 1 бык и 2 коровы · 2735 1B2C · 2735 2C 1B
    · 2735: 1 bull and 2 cows · 2735 +1 -2 · 2735 -2 +1 · 2735 +1 −2 · 2735 1A2B · 2735 1А2В · 2735 1В2С
    · 2735 -> 1 2 · 2735->1 2 · 2735 → 1b 2k · | 2735 | 1 | 2 | · 1. 2735 1 2 · 12) 2735 1 2 · 1,2735,1,2
    · №1 2735 1 2 · Ход 1: 2735 1Б2К · Guess 1: 2735 (1 bull, 2 cows) · "2735","1","2" · ="2735",1,2
    · 2735 bulls: 1, cows: 2 · 2735 Б1 К2 · 2 7 3 5 1 2 · 2735.0,1.0,2.0 · ２７３５ １ ２ · 27З5 1 2
    · 2735\u00a01\u00a02 · - 2735 1 2 · 2735 1 2 # a good one · >2735\n<1 2 · 2735 -1Б2К`;
  for (const form of forms.split("·")) assert.equal(read(form.trim()), "2735 1 2", form);
});

test("a missing count is 0, and B follows its company", () => {
  const cases = {
    "1568 1Б\n1658 1К\n1658 1K\n4089 0": "1568 1 0; 1658 0 1; 1658 0 1; 4089 0 0",
    "2735 -2\n2735 +2": "2735 0 2; 2735 2 0",
    "1568 1B": "1568 1 0",
    "1568 1B\n2735 1A": "1568 0 1; 2735 1 0",
    "1568 1B2C\n2735 1A": "1568 1 2; 2735 1 0",
    "4539 1Б, ЗК\n4539 ОБ 2К": "4539 1 3; 4539 0 2",
    "0359 2 2\n1122 1 1": "0359 2 2; 1122 1 1",
    "4089 ничего\n4089 no bulls, 1 cow": "4089 0 0; 4089 0 1",
    "guess,cows,bulls\n2735,2,1": "2735 1 2",
    "Cows;Bulls;Guess;Note\n2;1;2735;checked in 2024\n2735 1B2C": "2735 1 2; 2735 1 2",
    "Ход Число Коровы Быки\n1 2735 2 1\n2735 2 1": "2735 1 2; 2735 1 2",
    "| # | Guess | A | B |\n|--|--|--|--|\n| 1 | 2735 | 1 | 2 |": "2735 1 2",
    "Cows and bulls\n2735,2,1": "2735 2 1",
    "": "",
  };
  for (const [text, rows] of Object.entries(cases)) assert.equal(read(text), rows, text);
  assert.equal(read("1. 5 0 0\n2) 7 1 0", { length: 1 }), "5 0 0; 7 1 0");
  assert.equal(read("Game 1\n1. 12 0 1\n2,34,1,0", { length: 2 }), "12 0 1; 34 1 0");
});

test("titles, headers and footers are passed over", () => {
  const titles = ["Быки и коровы", "Game 12", "Bulls and Cows 2024", "Игра от 25.12.2024 10:30", "A game"];
  for (const title of [...titles, "#,guess,A,B", "---|---", "2024-03-15", "4 digits, no repeats", "7."]) {
    assert.equal(read(`${title}\n\n2735 1B\nTotal: 1 guess`), "2735 1 0", title);
  }
});

test("UTF-8, UTF-16 and Windows-1251 give the same rows", () => {
  const text = "\ufeffХод\r\n2735 1Б2К\r\n";
  const utf16 = Buffer.from(text, "utf16le");
  const windows = Buffer.from("\xd5\xee\xe4\r\n2735 1\xc12\xca\r\n", "latin1");
  for (const bytes of [Buffer.from(text), utf16, Buffer.from(utf16).swap16(), windows]) {
    assert.equal(read(bytes), "2735 1 2");
  }
});

test("a line that looks like a move is never skipped, and its error names it", () => {
  const faults = {
    "359 2 2": "bulls-history-short",
    "2. 359 2Б": "bulls-history-short",
    "1234 3 1": "bulls-impossible-answer",
    "1234 2 3": "bulls-impossible-answer",
    "1111 0 1": "bulls-impossible-answer",
    "1234 2": "bulls-history-which",
    "1234 - 2": "bulls-history-which",
    "1234 -1 2": "bulls-history-which",
    "1234 1Б 2Б": "bulls-history-which",
    1234: "bulls-history-no-answer",
    "12345 1 1": "bulls-code-length",
    "l234 1 1": "bulls-history-line",
    "abcd 1 1": "bulls-history-line",
    "1234 1 ?": "bulls-history-line",
    "1234 one bull": "bulls-history-line",
    "1234 1 1 1": "bulls-history-line",
    "1568 1Б 1586 1Б": "bulls-history-line",
    "then 1234 gave 1 bull today": "bulls-history-line",
    ["1".repeat(1001)]: "bulls-history-long",
  };
  for (const [line, code] of Object.entries(faults)) {
    assert.throws(() => read(`Title\n${line}`), { code, line: 2 }, line);
    assert.throws(() => read(`5678 0 1\n\n${line}`), { code, line: 3 }, line);
  }
  assert.throws(() => read("359 2 2"), /0359/);
  assert.throws(() => read("1234 0 0\n".repeat(1001)), { code: "bulls-too-many-rows" });
  assert.throws(() => read(" ".repeat(300_000)), { code: "text-too-large" });
});

test("any text gives rows or a QueryboxError, and a clean row among it is never lost", () => {
  const piece = fc.constantFrom(..."0123456789 ,.-+:)#БКЗABc\n", "2735", "1 2", " бык ", "🐄", "\u0000");
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: piece, maxLength: 30 }), fc.string({ unit: "binary" })),
      (text) => {
        const { value, error } = outcomeOf(() => read(`${text}\n9876 1Б2К`));
        if (error) assert.ok(error.line > 0, error.message);
        else assert.match(value, /9876 1 2$/);
      },
    ),
    seeded(1000),
  );
});
