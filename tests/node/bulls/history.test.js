import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { describeError } from "../../../dist/api/describe-error.js";
import { api, errorOf, outcomeOf, seeded } from "../api.js";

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
    "1234 one bull\n1234 a bull and a cow\n1234 быков нет, две коровы": "1234 1 0; 1234 1 1; 1234 0 2",
    "1568 1Б    1586 1Б    1658 1К": "1568 1 0; 1586 1 0; 1658 0 1",
    "[10:31] Anna: 1234\n[10:32] Boris: 1б 2к\n[10:33] Anna: thanks": "1234 1 2",
    "1234 0 2 (1260 left)\n1260 numbers left\n3594 4Б ура 🎉": "1234 0 2; 3594 4 0",
    "guess,white pegs,black pegs\n2735,2,1": "2735 1 2",
    "Code;Cows scored;Bulls scored\n2735;2;1": "2735 1 2",
    "my game, many cows, few bulls\n2735 1 2": "2735 1 2",
    "2735 1 A and 2 B #2\n2735 => 01:02": "2735 1 2; 2735 1 2",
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

test("a header may have several words to a column, even between blanks", () => {
  const headers = `Code Cows scored Bulls scored · Your guess Cows (wrong place) Bulls (right place)
    · guess_value n_cows n_bulls · Число Кол-во коров Кол-во быков · Guess No. of cows No. of bulls
    · Guess 🐄 Cows 🐂 Bulls · Число Коровы? Быки? · Названное число Коровы Быки · guess numCows numBulls
    · Guess B (cows) A (bulls) · query c b · Guess Cows/Bulls · Число Число коров Число быков`;
  for (const header of headers.split("·")) assert.equal(read(`${header}\n2735 2 1`), "2735 1 2", header);
  const tables = [
    "Code Cows scored left Bulls scored\n2735 2 216 1",
    "guess_value Turn n_cows n_bulls\n2735 1 2 1",
    "Guess Cows Bulls Note\n2735 2 1 checked in 2024",
    "Guess,Guess #,numCows,numBulls\n2735,1,2,1",
    "Score Ход Коровы Быки №\n7 2735 2 1 1",
    "Bulls Cows Versuch Seconds\n1 2 2735 12",
    "Pick a number B A\n2735 2 1",
    "d1,d2,d3,d4,cows,bulls\n2,7,3,5,2,1",
  ];
  for (const table of tables) assert.equal(read(table), "2735 1 2", table);
});

test("a header in other words is understood, or refused where it leaves the counts unclear", () => {
  for (const header of ["Число\tНе на месте\tНа месте", "Guess\tWrong place\tRight place"]) {
    assert.equal(read(`${header}\n2735\t2\t1`), "2735 1 2", header);
  }
  const unknown = {
    "Guess,Correct digits,Correct positions": ",",
    "Число;Угадано цифр;На своих местах": ";",
    "Число Всего Быки": " ",
    "Guess\t🐄\t🐂": "\t",
  };
  for (const [header, gap] of Object.entries(unknown)) {
    const row = ["2735", 2, 1].join(gap);
    assert.throws(() => read(`${header}\n${row}`), { code: "bulls-history-order", line: 1 }, header);
    assert.equal(read(`${header}\n${["2735", "2C", "1B"].join(gap)}`), "2735 1 2", header);
  }
  assert.throws(() => read("2735 2 1\n(первая цифра - коровы, вторая - быки)"), { line: 2 });
  assert.match(errorOf(() => read("Guess\tX\tY\n2735\t2\t1")).message, /Guess⇥X⇥Y/);
  for (const text of [
    "Guess the number\n2735 1 2",
    "Monday, at home, raining\n2735,1,2",
    "Monday;;\n2735;1;2",
    "Versuch\tTreffer\tFast\n2735\t1\t2",
    "Column1;Column2;Column3\n2735;1;2",
    "Guess,Answer,Note\n2735,1 2,",
  ]) {
    assert.equal(read(text), "2735 1 2", text);
  }
});

test("a line that may add to an answer, or correct it, is refused", () => {
  const lines = `Bob: and a cow · а, и ещё корова есть · точнее корова · вру, два · sorry, I meant cow · *cow · oops, two
    · Bob: actually 2 · Bob: *2 · ой, наоборот`;
  for (const line of lines.split("·").map((each) => each.trim())) {
    assert.throws(() => read(`Ann: 1234\nBob: 1 bull\n${line}\n5678 1 1`), { line: 3 }, line);
  }
  assert.equal(read("Ann: 1234\nBob: 1 bull\nAnn: oh no\n5678 1 1\ngood one"), "1234 1 0; 5678 1 1");
});

test("a move with a short code is neither a time, a date nor a header", () => {
  const text = "07:00:00\n12-01-00\nTry 3: 67,B=0, C=1\nTry 4: 50,B=1, C=0";
  assert.equal(read(text, { length: 2 }), "07 0 0; 12 1 0; 67 0 1; 50 1 0");
});

test("a title may speak of bulls and cows", () => {
  for (const title of [
    "4 bulls win",
    "4 быка — победа",
    "Б — быки, К — коровы",
    "Коровы в четверг",
    "Cows & Bulls",
    "# Cows & Bulls game",
    "Bulls and Cows #3",
  ]) {
    assert.equal(read(`${title}\n2735 1 2`), "2735 1 2", title);
  }
  assert.equal(read("Игра в четверг с другом\nХод 1: 2735 1 2"), "2735 1 2");
});

test("a text with no move is refused, unless it is a game not yet begun", () => {
  for (const text of ["", " \n\n", "guess,bulls,cows", "# Monday"]) assert.equal(read(text), "", text);
  assert.throws(() => read("# Monday\nDear diary\nred green blue"), {
    code: "bulls-history-no-moves",
    line: 2,
  });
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
    "1.568;0;1": "bulls-history-line",
    "1,568,0,1": "bulls-history-line",
    "1234 3 1": "bulls-impossible-answer",
    "1234 2 3": "bulls-impossible-answer",
    "1111 0 1": "bulls-impossible-answer",
    "1234 2": "bulls-history-which",
    "1234 - 2": "bulls-history-which",
    "1234 -1 2": "bulls-history-which",
    "1234 1Б 2Б": "bulls-history-which",
    1234: "bulls-history-no-answer",
    "12345 1 1": "bulls-code-length",
    "l234 1 1": "bulls-history-short",
    "abcd 1 1": "bulls-history-line",
    "1234 1 ?": "bulls-history-line",
    "1234 OO": "bulls-history-line",
    "1234 ok": "bulls-history-no-answer",
    "1234 not a bull": "bulls-history-line",
    "1234 1 bull and a calf": "bulls-history-line",
    "1234 1 2 (cows, bulls)": "bulls-history-line",
    "1234 1Б 2 kows": "bulls-history-line",
    "1234 0 2 9876 1 0": "bulls-history-line",
    "1. 1234 1Б 2. 5678 2К": "bulls-history-line",
    "1B 2C 1234": "bulls-history-line",
    "1 bull, 2 cows": "bulls-history-no-guess",
    "abcd 1 bull today": "bulls-history-line",
    "I tried 1234": "bulls-history-no-answer",
    "1234 1 1 1": "bulls-history-line",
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

test("whole files, as chats, logs and spreadsheets write them", () => {
  const candidates = {
    "Игра с другом в четверг⏎1234 0 2⏎2735 1 2": 64,
    "1234 0 2⏎2735 1 2⏎so many cows, so few bulls": 64,
    "so many cows so few bulls⏎1234 0 2⏎2735 1 2": 64,
    "Pick a number,Cows,Bulls⏎1234,2,0⏎2735,2,1": 64,
    "Date and time,Guess,Cows,Bulls⏎,1234,2,0⏎,2735,2,1": 64,
    "guess,bulls,cows,numbers left⏎1234,0,1,1440⏎5678,1,1,216": 288,
    "guess,bulls,cows,left⏎5678,1,1,720⏎2735,,2,1": 204,
    "Guess? 1234⏎Bulls: 0, Cows: 2⏎Guess? 5678⏎Bulls: 1, Cows: 1": 168,
    "Число: 1234⏎Быков: 0, коров: 2⏎5678 1 1": 168,
    "Введите число: 1234⏎Быки: 0⏎Коровы: 2⏎Введите число: 2735⏎Быки: 1⏎Коровы: 2": 64,
    "Ann: 1234?⏎Bob: nope, two cows⏎Ann: 2735?⏎Bob: one bull, two cows": 64,
    "turn=1 guess=1234 cows=2 bulls=0 left=1260": 1260,
    "Ход 1: 1234 пусто⏎5678 1б 1к": 48,
    "First guess 1234, got nothing⏎5678 1B 1C": 48,
    "1234 0B2C⏎# 9012 1B0C⏎5678 1B1C": 168,
    "第1次：1234 0A2B": 1260,
    "Me: 1234 0B 2C": 1260,
    "Try #1: 1234, reply: 0A2B": 1260,
    "1234 0Б2К (мимо)": 1260,
    "1234 two cows": 1260,
    "guess,result (cows-bulls)⏎1234,2-0": 1260,
    "A game of cows and bulls⏎Remaining: 5040⏎1234⏎Enter the number of bulls and the number of cows:⏎0 2": 1260,
    "#;Guess;Bulls;Cows⏎1;1234;0;2⏎2;;;": 1260,
    "Коровы Быки⏎1234 2 0": 1260,
    "12.03.2024, 18:01 - Аня: 1234⏎12.03.2024, 18:01 - Боря: 2к": 1260,
    "March 12, 2024⏎Загадано: 3594⏎Attempt 1/10: 1234 -> 0 bull(s) and 2 cow(s)": 1260,
    "│ 1234 │ 0B 2W │": 1260,
    "cows,guess,bulls⏎2,1234,0⏎Well cows bulls⏎2,2735,1": 64,
    "2735 - бык, 2 коровы": 216,
    "1234 0Б2К, 2735 1Б2К": 64,
    "Game id 123456789012345678901234567890123456x⏎1234 0 2": 1260,
  };
  for (const [text, count] of Object.entries(candidates)) {
    assert.equal(bulls.survey(bulls.readHistory(text.replaceAll("⏎", "\n"))).candidates, count, text);
  }
  const refusedAt = {
    "guess,bulls,cows,left⏎123,0,1,1440": 2,
    "Pick,bulls,cows,possible⏎123,0,1,1440": 2,
    "My guess,Bulls,Cows,His guess,Bulls,Cows⏎1234,0,2,9876,1,0": 2,
    'guess,bulls,cows⏎"1,234",0,2': 2,
    "guess,bulls,cows⏎#DIV/0!,0,2⏎5678,1,1": 2,
    "guess,bulls,cows⏎#N/A,0,2⏎5678,1,1": 2,
    "Число;Быки;Коровы⏎#ЗНАЧ!;0;2⏎5678;1;1": 2,
    "guess,bulls,cows⏎1.234E+03,0,2": 2,
    "guess,bulls,cows⏎1234,,⏎5678,1,1": 2,
    "guess,left,bulls,cows⏎2735,3,1": 2,
    "guess,bulls,left⏎1234,0,2": 1,
    "Well cows bulls guess⏎1234 2 0": 1,
    "Cows-Bulls⏎1234 2 0": 1,
    "My guess: 1234⏎Enter cows and bulls:⏎2 1": 2,
    "Отвечайте: число коров и число быков⏎1234 2 1": 1,
    "cows first⏎1234 2 0": 1,
    "сначала коровы⏎1234 2 0": 1,
    "1234 1B1C (ignore, typo)": 1,
    "1234 0 1⏎+1": 2,
    "Love cows bulls⏎1234 2 0": 1,
    "Mine,Yours,Cows,Bulls⏎1234,5678,2,0": 2,
    "Choice,possible,bulls,cows⏎123,1440,0,1": 2,
    "1234 0 2⏎~~2753 1 2~~": 2,
    "1234 1-2 коровы": 1,
    "1234 0 2⏎sorry, 1 bull actually": 2,
    "1234⏎1 cow⏎2 cows": 1,
    "1234⏎1 cow⏎I need 2 bulls": 3,
    "guess,cows,hits⏎2735,2,1": 1,
    "Me: 1234 0B 2C⏎Him: 9876 1B 0C": 2,
    "Player 1: 1234 0B 2C⏎Player 2: 9876 1B 0C": 2,
    "player,guess,bulls,cows⏎Ann,1234,0,2⏎Bob,9876,1,0": 3,
    "1234 0Б2К | 9876 1Б0К⏎5678 1Б1К | 5432 0Б1К": 2,
    "Guess? 1234⏎Guess? 5678⏎Bulls: 1, Cows: 1": 1,
  };
  for (const [text, line] of Object.entries(refusedAt)) {
    assert.throws(() => read(text.replaceAll("⏎", "\n")), { line }, text);
  }
  assert.throws(() => read("guess,bulls,cows,left\n123,0,1,1440"), /0123/);
});

test("a second list is refused at a title that names another player or game", () => {
  const [mine, theirs] = ["1234 0 2\n2735 1 2", "9876 1 0\n5432 0 1"];
  const titles = `Мои ходы|Его ходы · My guesses|His guesses · Мои ходы|Ходы соперника · me|the computer
    · Game 1|Game 2 · Player: Ann|Player: Bob · **My guesses**|**Her guesses** · Мои ходы;;|Его ходы;;
    · 1 партия|2 партия · Мои ходы.|Его ходы. · Маша|Петя · **Ann**|**Bob** · ## Ann|## Bob
    · ## My guesses|## Her guesses · --- Monday ---|--- Tuesday ---`;
  for (const pair of titles.split("·")) {
    const [one, other] = pair.trim().split("|");
    assert.throws(
      () => read(`${one}\n${mine}\n${other}\n${theirs}`),
      { code: "bulls-history-players", line: 4 },
      pair,
    );
  }
  const refusedAt = {
    "Мои ходы⏎1234 0 2⏎Его ходы⏎9876 1 0": 3,
    "Game 1⏎1234 0 2⏎Game 2⏎9876 1 0": 3,
    "1234 0 2⏎His guesses:⏎9876 1 0": 2,
    "1234 0 2⏎⏎Его ходы⏎9876 1 0": 3,
    "1234 0 2⏎Его ходы⏎9876 1 0": 2,
    "Ann⏎1234 0 2⏎Bob⏎9876 1 0⏎Ann⏎2735 1 2": 3,
    "Аня, [12.03.2024 18:01]⏎1234⏎Боря, [12.03.2024 18:01]⏎2к⏎Боря, [12.03.2024 18:02]⏎9876⏎1б": 5,
    "Ann — Today at 6:01 PM⏎1234⏎Bob — Today at 6:01 PM⏎2C⏎9876⏎Ann — Today at 6:02 PM⏎1B": 3,
    "Player 1's turn⏎Guess: 1234⏎0 2⏎Player 2's turn⏎Guess: 9876⏎1 0": 4,
    "5239 4 0⏎⏎1234 0 1": 3,
    "Mine⏎guess,bulls,cows⏎1234,0,2⏎Hers⏎guess,bulls,cows⏎9876,1,0": 4,
    "1. 1234 0 2⏎2. 2735 1 2⏎1. 9876 1 0": 3,
  };
  for (const [text, line] of Object.entries(refusedAt)) {
    assert.throws(() => read(text.replaceAll("⏎", "\n")), { code: "bulls-history-players", line }, text);
  }
});

test("prompts, senders and remarks between the moves open no second list", () => {
  const texts = [
    "1234 0 2⏎hmm⏎2735 1 2",
    "1234 0 2⏎⏎After lunch⏎⏎2735 1 2",
    "1234 0 2⏎Дальше:⏎2735 1 2",
    "Monday⏎1234 0 2⏎That was close!⏎2735 1 2⏎The end",
    "Monday⏎1234 0 2⏎⏎After lunch⏎2735 1 2⏎Game over",
    "Player 1⏎1234 0 2⏎Player 1⏎2735 1 2",
    "Monday⏎1234 0 2⏎(dinner)⏎2735 1 2",
    "Welcome⏎Enter your guess:⏎1234⏎0 2⏎Enter your guess:⏎2735⏎1 2",
    "Ход 1⏎1234 0 2⏎⏎Ход 2⏎2735 1 2",
    "First guess:⏎1234 0 2⏎Second guess:⏎2735 1 2",
    "Ann⏎1234⏎Bob⏎0б 2к⏎⏎Ann⏎2735⏎Bob⏎1б 2к",
    "Ann: hi⏎Ann: 1234⏎Bob: 0б 2к⏎Ann: hmm⏎Ann: 2735⏎Bob: 1б 2к",
    "# Monday⏎1234 0 2⏎# now the odd digits⏎2735 1 2",
    "1. 1234 0 2⏎1. 2735 1 2",
  ];
  for (const text of texts) assert.equal(read(text.replaceAll("⏎", "\n")), "1234 0 2; 2735 1 2", text);
  assert.equal(read("1234 0 2\nHmm\n2735 1 2\nWow\n5678 1 1"), "1234 0 2; 2735 1 2; 5678 1 1");
});

test("the reading lists every line, and says what a lone B was taken for", () => {
  const text = "Monday\n\nguess;cows;bulls\n2735;2;1\n1568\n1B\n# 9012 1B0C";
  const { game, ...reading } = bulls.explainHistory(text);
  assert.deepEqual(game, bulls.readHistory(text));
  assert.deepEqual(reading, {
    rows: [
      { line: 4, guess: "2735", bulls: 1, cows: 2 },
      { line: 5, guess: "1568", bulls: 1, cows: 0 },
    ],
    headers: [{ line: 3, text: "guess;cows;bulls" }],
    skipped: [
      { line: 1, text: "Monday" },
      { line: 7, text: "# 9012 1B0C" },
    ],
    letterB: "bulls",
  });
  const other = bulls.explainHistory("1568 1B\n2735 1B2C", {}, { letterB: "cows" });
  assert.deepEqual([other.letterB, ...other.rows.map((row) => row.bulls)], ["cows", 0, 1]);
  assert.equal(bulls.explainHistory("2735 1B2C\n2735 1A2B").letterB, undefined);
});

test("a board may count from 1, and its game keeps that in a link", () => {
  const [knuth, rules] = ["1122 1 0\n1344 0 1\n3526 1 2\n1462 1 1", { symbols: 6, repeats: true }];
  const { game, rows } = bulls.explainHistory(knuth, rules, { firstDigit: 1 });
  assert.deepEqual(bulls.survey(game).lowest, ["2521"]);
  assert.equal(rows[2].guess, "3526");
  assert.equal(game.setup.firstDigit, 1);
  assert.deepEqual(api.fromLink(api.toLink(game).url), game);
  assert.deepEqual(api.fromSave(api.toSave(game)), game);
  assert.throws(() => bulls.readHistory(knuth, rules), { code: "bulls-history-from-one", line: 3 });
  assert.throws(() => bulls.readHistory("1120 1 0", rules, { firstDigit: 1 }), /from 1 to 6/);
  assert.throws(() => bulls.readHistory("1111 0 1", rules, { firstDigit: 1 }), /answer 1111/);
});

test("a Russian error gives a Russian example", () => {
  for (const text of ["1234 OO", "1234 2"]) {
    assert.match(
      describeError(
        errorOf(() => read(text)),
        "ru",
      ),
      /1Б 0К/,
    );
  }
});

test("the longest lines of any one piece are read or refused", () => {
  // Backtracking would not end here: each text is 256 KB.
  for (const piece of ["1", "1 ", "зо1", "1б", " ", ",", '"', "a ", "cows,bulls,", "1.0", "(", "1:1"]) {
    const line = `${piece.repeat(1000).slice(0, 990)} x\n`;
    const { value, error } = outcomeOf(() => read(`${line.repeat(250)}1234 0 2`));
    assert.ok(error ? error.line > 0 : value.endsWith("1234 0 2"), piece);
  }
});

test("a game among titles, remarks, labels and extra columns is read whole or refused at a line", () => {
  const pick = (...choices) => fc.constantFrom(...choices);
  const words = `Игра с другом в четверг к ужину а потом об этом коровы быки so many cows few bulls a b c the
    game of and & no not guess nothing нет мимо ok 2024-й 12 🐄 , ; : - ? !`.split(/\s+/);
  const prose = fc.array(pick(...words), { minLength: 1, maxLength: 6 }).map((some) => some.join(" "));
  // Nothing but known headings is a header, and may rightly put the cows first.
  const aside = fc.option(
    prose.map((text) => `Well ${text}`),
    { nil: "", freq: 2 },
  );
  const notation = pick(
    (b, c) => `${b} ${c}`,
    (b, c) => `${b}:${c}`,
    (b, c) => `${b}B${c}C`,
    (b, c) => `${c}к, ${b}б`,
    (b, c) => `${b}A${c}B`,
    (b, c) => `+${b} -${c}`,
    (b, c) => `${c} cows and ${b} bulls`,
    (b, c) => `Коров: ${c}, быков: ${b}`,
    (b, c) => [b && `${b} бык`, c && `${c} кор`].filter(Boolean).join(", ") || "пусто",
  );
  const label = pick("", "N. ", "N) ", "Ход N: ", "Try #N: ", "Me: ", "Guess? ", "[12:0N] Ann: ", "№N ");
  const gap = pick(" ", "\t", " — ", ": ", " -> ", "\n", ", reply: ");
  const remark = fc.oneof(
    pick("", "", " (hm)", " # 1234 1 1", " (120 left)"),
    prose.map((text) => ` (${text})`),
  );
  const lines = fc.tuple(notation, label, gap, remark).map(
    ([write, lead, between, tail]) =>
      (rows) =>
        rows.map(
          (row, at) => lead.replace("N", at + 1) + row.guess + between + write(row.bulls, row.cows) + tail,
        ),
  );
  const extras = {
    "#": "1",
    "numbers left": "1440",
    Date: "2024-03-15",
    Note: '"so, so"',
    seconds: "2",
    id: "9001",
  };
  const table = fc
    .tuple(
      pick(
        ["Guess", "Bulls", "Cows"],
        ["Число", "Б", "К"],
        ["Pick a number", "A", "B"],
        ["Ход", "Быки", "Коровы"],
      ),
      fc.subarray(Object.keys(extras)),
      pick(",", ";", "\t", " | "),
    )
    .chain(([[guess, bull, cow], more, delimiter]) => {
      const all = [guess, bull, cow, ...more];
      const cell = (row, name) =>
        ({ ...extras, [guess]: row.guess, [bull]: row.bulls, [cow]: row.cows })[name];
      return fc
        .shuffledSubarray(all, { minLength: all.length })
        .map((names) => (rows) => [
          [names, ...rows.slice(0, 1).map((row) => names.map((name) => cell(row, name)))]
            .map((cells) => cells.join(delimiter))
            .join("\n"),
          ...rows.slice(1).map((row) => names.map((name) => cell(row, name)).join(delimiter)),
        ]);
    });
  const codes = bulls.codes();
  const guesses = fc.array(fc.nat(codes.length - 1), { minLength: 1, maxLength: 5 });
  let [runs, refusals] = [0, 0];
  fc.assert(
    fc.property(
      fc.nat(),
      guesses,
      fc.oneof(lines, table),
      aside,
      aside,
      (seed, picks, write, title, footer) => {
        const start = bulls.generate({ seed });
        const rows = picks.map((at) => bulls.play(start, codes[at]).moves[0]);
        const [first, ...rest] = write(rows);
        const text = [title, first, footer, ...rest, title].join("\n");
        const { value, error } = outcomeOf(() => bulls.readHistory(text));
        runs++;
        if (error) refusals++;
        if (error) assert.ok(error.line > 0, text);
        else assert.deepEqual(value.moves, rows, text);
      },
    ),
    seeded(2000),
  );
  assert.ok(refusals < runs / 4, `${refusals} of ${runs} were refused`);
});
