import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { api } from "../api.js";
import { root } from "../support.js";
import { blackbox, example } from "./support.js";

const manual = readFileSync(join(root, "docs/blackbox.md"), "utf8");

test("the manual's dialogue is an accepted game", () => {
  const [, dialogue] = /```\n(<3\n.*?)```/s.exec(manual);
  const game = api.fromTranscript(api.toTranscript(example).replace("<3\n", dialogue));
  assert.deepEqual(blackbox.status(game), { finished: true, solved: true, score: 1 });
});
