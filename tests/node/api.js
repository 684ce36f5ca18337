// One engine for a test file, and what the tests of every game's readers ask of it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { load, QueryboxError } from "../../dist/api/index.js";

export const api = await load();

export const fixture = (path) => readFileSync(new URL(`../fixtures/${path}`, import.meta.url), "utf8");

/** Options for fast-check. QUERYBOX_FUZZ_RUNS replaces the short count that CI can afford. */
export const seeded = (runs) => ({ seed: 1, numRuns: Number(process.env.QUERYBOX_FUZZ_RUNS ?? runs) });

/** The `value` of `call`, or the `error` with which it refuses its input. Any other exception fails the test. */
export function outcomeOf(call) {
  try {
    return { value: call() };
  } catch (error) {
    if (error instanceof QueryboxError && error.code !== "internal") return { error };
    throw error;
  }
}

export const errorOf = (call) => outcomeOf(call).error ?? assert.fail("nothing was refused");
