import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { api } from "../api.js";
import { nativeProgram, needsNative, querybox } from "../support.js";

const advise = (...args) => querybox(["advise", "collatz", ...args]);

test("advise gives both buttons' costs as JSON", () => {
  const { press, expected, collatz, random } = JSON.parse(advise("27", "--json").stdout);
  assert.deepEqual(
    { press, expected, collatz, random },
    { press: "random", expected: 64.18, collatz: 77.56, random: 64.18 },
  );
  assert.deepEqual(JSON.parse(advise("1", "--json").stdout), {
    press: null,
    expected: 0,
    collatz: null,
    random: null,
  });
});

test("advise explains itself in both languages", () => {
  assert.match(advise("27").stdout, /^Press blue.*leads to 41, where blue pays, in 2 presses and 4 tokens/s);
  assert.match(advise("1", "000", "000", "--lang", "ru").stdout, /^Нажмите красную.*от 3000001 до 6000000/s);
  assert.match(querybox(["advise", "collatz", "-"], { input: "10^30\r\n" }).stdout, /extrapolated/);
});

test("advise refuses what is no start", () => {
  for (const [typed, message] of [
    ["-5", /1 or more/],
    ["2,5", /whole numbers/],
  ]) {
    const { status, stdout, stderr } = advise(typed);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, message);
  }
});

const solvers = [
  ["querybox solve", {}, (input) => querybox(["solve", "collatz"], { input })],
  [
    "the native program",
    needsNative,
    (input) => spawnSync(nativeProgram("collatz"), { input, encoding: "utf8" }),
  ],
];

for (const [name, options, solve] of solvers) {
  test(`${name} plays a seeded contest as the API does`, options, async () => {
    const game = await api.collatz.solve(api.collatz.generate({ seed: 3, rounds: 50, budget: 30_000 }));
    const side = (mark) =>
      api
        .toTranscript(game)
        .match(new RegExp(`(?<=^${mark}).*\n`, "gm"))
        .join("");
    const { status, stdout } = solve(side("<"));
    assert.deepEqual([status, stdout], [0, side(">")]);
  });

  test(`${name} leaves quietly on 0, and stops at an impossible reply`, options, () => {
    const rejected = solve("1\n27\n0\n");
    assert.deepEqual([rejected.status, rejected.stdout, rejected.stderr], [0, "random\n", ""]);
    const cheated = solve("1\n27\n5\n");
    assert.equal(cheated.status, 2);
    assert.match(cheated.stderr, /Line 3.*cannot turn 27 into 5/);
  });
}
