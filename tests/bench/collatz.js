// The Collatz policy: its speed, its regeneration, and the evidence for its mean.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { load } from "../../dist/api/index.js";
import { cpuTimed, native, table, timed, whole } from "./support.js";

const withError = (mean, error) => `${mean.toFixed(3)} ± ${(1.96 * error).toFixed(3)}`;

/** The native program's lines by name, each as a list of figures. */
function runNative(quick) {
  const { stdout } = timed([native("bench_collatz"), ...(quick ? ["--quick"] : [])]);
  const lines = stdout.split("\n").map((line) => line.split(" "));
  return (wanted) => lines.filter(([name]) => name === wanted).map((words) => words.slice(1).map(Number));
}

async function speed(collatz, figures) {
  const batch = 4096;
  const rows = [];
  for (const [exponent, count, seconds, checksum] of figures("decisions")) {
    const wasm = await cpuTimed(() => {
      let sum = 0;
      for (let done = 0; done < count; done += batch) {
        const first = 10n ** BigInt(exponent) + BigInt(done);
        for (const saving of collatz.blueSavings(first, batch)) sum += Math.round(saving * 100);
      }
      return sum;
    });
    assert.equal(wasm.result, checksum, "native and wasm must weigh the buttons alike");
    const perDecision = ((seconds / count) * 1e6).toFixed(2);
    rows.push([exponent + 1, whole(count / seconds), perDecision, whole(count / wasm.seconds)]);
  }
  return table(["digits", "decisions a second, native", "µs each", "decisions a second, wasm"], rows);
}

function regeneration() {
  const stored = readFileSync(new URL("../../core/collatz/fitted_table.hpp", import.meta.url), "utf8");
  const { stdout, seconds } = timed([native("collatz_fit")]);
  assert.equal(stdout, stored, "a fresh fit must give the stored table");
  return `A fresh fit gives the stored table (${whole(stored.length)} bytes of source) in ${seconds.toFixed(1)} s.\n`;
}

function evidence(figures, quick) {
  const [[mean, error, plainMean, plainError]] = figures("cost");
  const [[deviation, blues, sampledBlues, soaring]] = figures("games");
  const [[gain, residual]] = figures("gain");
  if (!quick)
    assert.ok(mean + 1.96 * error <= 417 && 1.96 * error <= 0.05, `the mean is ${withError(mean, error)}`);
  for (const [exponent, limited] of figures("limited")) {
    assert.ok(
      Math.abs(limited - { 4: 582.87, 6: 481.87 }[exponent]) < 0.05,
      `up to 10^${exponent}: ${limited}`,
    );
  }
  return table(
    [`over all starts from 2 to ${quick ? "200,000" : "10⁷"}`, "value (± is 95%)"],
    [
      ["mean tokens, luck taken out", withError(mean, error)],
      ["mean tokens as paid", withError(plainMean, plainError)],
      ["standard deviation", deviation.toFixed(1)],
      ["blue presses a game (past the exact range)", `${blues.toFixed(2)} (${sampledBlues.toFixed(2)})`],
      ["share of games that pass 2³²", soaring.toFixed(4)],
      ["mean Bellman residual at a blue press", residual.toFixed(3)],
      ["gain from a step of policy improvement", gain.toFixed(5)],
      ["chance of failing a 50-number test", figures("failure")[0][0].toExponential(1)],
      ...figures("limited").map(([exponent, cost]) => [
        `best mean with blue only up to 10^${exponent}`,
        cost.toFixed(2),
      ]),
    ],
  );
}

function residuals(figures) {
  return table(
    ["x", "Bellman residual", "largest"],
    [
      ...figures("exact").map(([low, end, mean, largest]) => [
        `${whole(low)} to ${whole(end - 1)}`,
        mean.toFixed(3),
        largest.toFixed(3),
      ]),
      ...figures("sampled").map(([exponent, mean, error]) => [
        `10^${exponent}`,
        withError(mean, error),
        "sampled",
      ]),
    ],
  );
}

async function rivals(collatz, quick) {
  const trials = await collatz.lab({ games: quick ? 1000 : 500_000, seed: 2026 });
  return table(
    ["policy", "mean", "deviation", "tests failed", "by convolution"],
    trials.map(({ policy, games, mean, deviation, tests, failed, failureChance }) => [
      policy,
      withError(mean, deviation / Math.sqrt(games)),
      whole(deviation),
      `${whole(failed)} of ${whole(tests)}`,
      failureChance.toPrecision(2),
    ]),
  );
}

export async function run({ quick }) {
  const { collatz } = await load();
  const figures = runNative(quick);
  const long = figures("long").map((row) => row.map(whole));
  return [
    await speed(collatz, figures),
    ...(quick ? [] : [regeneration()]),
    evidence(figures, quick),
    residuals(figures),
    table(["digits", "games", "expected", "paid", "red alone"], long),
    await rivals(collatz, quick),
  ].join("\n");
}
