import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import test from "node:test";
import fc from "fast-check";
import { load, QueryboxError } from "../../../dist/api/index.js";
import { api, outcomeOf, seeded } from "../api.js";
import { command, querybox } from "../support.js";

const { bulls } = api;
const three = { length: 3 };
const endless = ["--length", "5", "--symbols", "8"];

/** Plays every secret through the tree, scoring in JavaScript. For rules without repeats. */
function distributionOf(tree, secrets) {
  const finds = [];
  for (const secret of secrets) {
    let depth = 0;
    for (let node = tree; node.guess !== secret; depth++) {
      const placed = [...node.guess].filter((digit, at) => secret[at] === digit).length;
      const common = [...node.guess].filter((digit) => secret.includes(digit)).length;
      node = node.next[`${placed} ${common - placed}`];
    }
    finds[depth] = (finds[depth] ?? 0) + 1;
  }
  return Array.from(finds, (count) => count ?? 0);
}

const totalOf = (finds) => finds.reduce((sum, count, k) => sum + count * (k + 1), 0);

async function someWorkers(count) {
  const engines = await Promise.all(Array.from({ length: count }, load));
  return engines.map((engine) => ({
    searchJob: async (job) => structuredClone(engine.bulls.searchJob(structuredClone(job))),
  }));
}

test("optimize proves a total and gives a tree that attains it, alone or with workers", async () => {
  for (const workers of [[], await someWorkers(3)]) {
    const reports = [];
    const found = await bulls.optimize(three, { workers, onProgress: (report) => reports.push(report) });
    assert.deepEqual([found.proved, found.lower, found.upper, found.done], [true, 3575, 3575, 1]);
    assert.deepEqual(distributionOf(found.strategy.tree, bulls.codes(three)), found.strategy.distribution);
    assert.equal(totalOf(found.strategy.distribution), 3575);
    assert.deepEqual([reports[0].proved, reports.at(-1).proved], [false, true]);
    assert.ok(reports.every(({ lower, upper = 3575 }) => lower <= 3575 && upper >= 3575));
  }
});

test("optimize takes a position, a cap and costs", async () => {
  const rows = [{ guess: "0123", bulls: 3, cows: 0 }];
  assert.equal((await bulls.optimize({}, { rows })).upper, 73);
  assert.equal((await bulls.optimize(three, { maxGuesses: 6 })).upper, 3576);
  const fewestSevenths = await bulls.optimize(three, { costs: [0, 0, 0, 0, 0, 0] });
  assert.deepEqual([fewestSevenths.upper, fewestSevenths.strategy.worst], [0, 6]);
  const { proved, lower, upper, strategy } = await bulls.optimize(three, { maxGuesses: 5 });
  assert.deepEqual([proved, lower, upper, strategy], [true, undefined, undefined, undefined]);
});

test("stop keeps the best so far, while signal and a failing worker reject", async () => {
  const rules = { length: 5, symbols: 8 };
  const stopper = new AbortController();
  const onProgress = ({ upper }) => upper && stopper.abort();
  const early = await bulls.optimize(rules, { stop: stopper.signal, onProgress });
  assert.ok(!early.proved && early.lower < early.upper);
  assert.equal(totalOf(distributionOf(early.strategy.tree, bulls.codes(rules))), early.upper);
  assert.equal((await bulls.optimize(rules, { timeLimit: 0 })).proved, false);

  const aborter = new AbortController();
  const workers = [{ searchJob: () => aborter.abort() }];
  await assert.rejects(bulls.optimize(rules, { workers, signal: aborter.signal }), { name: "AbortError" });
  const broken = { searchJob: () => assert.fail("broken") };
  await assert.rejects(bulls.optimize(three, { workers: [broken, { ...broken }] }), /broken/);
});

test("optimize refuses bad input by name", async () => {
  const contradiction = [0, 1].map((cows) => ({ guess: "012", bulls: 0, cows }));
  await assert.rejects(bulls.optimize({ length: 5 }), { code: "bulls-search-too-large" });
  await assert.rejects(bulls.optimize(three, { costs: [2, 1] }), { code: "bulls-search-costs" });
  await assert.rejects(bulls.optimize(three, { rows: contradiction }), {
    code: "bulls-contradiction",
  });
  for (const options of [{ maxGuesses: 0 }, { costs: "1" }, { timeLimit: -1 }, { workers: 2 }, null]) {
    await assert.rejects(bulls.optimize(three, options), QueryboxError);
  }
});

test("a damaged job is refused or done, and never harms the engine", async () => {
  const jobs = [];
  const rules = { length: 3, symbols: 5 };
  const searchJob = (job) => jobs.push(job) && bulls.searchJob(job);
  const { upper } = await bulls.optimize(rules, { workers: [{ searchJob }] });
  const field = fc.constantFrom(...Object.keys(jobs[0]));
  const value = fc.oneof(fc.nat(70), fc.uint8Array({ max: 9 }), fc.array(fc.nat(9)), fc.anything());
  const survives = (job, name, damage) => void outcomeOf(() => bulls.searchJob({ ...job, [name]: damage }));
  fc.assert(fc.property(fc.constantFrom(...jobs), field, value, survives), seeded(500));
  assert.equal((await bulls.optimize(rules, { workers: [bulls] })).upper, upper);
});

test("the command prints a tree, an impossible cap, and a refusal", () => {
  const optimize = (...args) => querybox(["optimize", "bulls", ...args]);
  const { total, worst, distribution, tree, proved } = JSON.parse(
    optimize("--length=3", "--threads=2", "--json").stdout,
  );
  assert.deepEqual([total, worst, proved], [3575, 7, true]);
  assert.deepEqual(distributionOf(tree, bulls.codes(three)), distribution);

  const six = optimize("--max-guesses=6", "--threads=1", "--lang=ru");
  assert.equal(six.status, 1);
  assert.match(six.stdout, /Доказано: нет стратегии.* за 6 ходов/);

  const large = optimize("--length=5", "--threads=1");
  assert.deepEqual([large.status, large.stdout], [2, ""]);
  assert.match(large.stderr, /30240 codes/);
});

test("Ctrl-C ends the command with its bounds", { skip: process.platform === "win32" }, async () => {
  const child = spawn(command[0], [command[1], "optimize", "bulls", ...endless, "--threads=2", "--json"]);
  const output = text(child.stdout);
  await once(child.stderr, "data");
  child.kill("SIGINT");
  assert.deepEqual(await once(child, "exit"), [130, null]);
  const { proved, lower } = JSON.parse(await output);
  assert.ok(!proved && lower > 0);
});
