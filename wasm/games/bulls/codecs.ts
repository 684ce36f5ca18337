// The stored form of a game. Links depend on every field and choice here, and on their order.
import { checkObject } from "../common/arguments.ts";
import { type Codec, flag, integer, list, oneOf, optional, record, variant, word } from "../common/codec.ts";
import type { StoredForm } from "../common/game-codec.ts";
import { largestSeed } from "../common/seed.ts";
import type { BullsMove, BullsNotation, BullsRow, BullsRules, BullsSetup, BullsSide } from "./types.ts";

export const mostRows = 1000;

const code = word("0123456789", 10);
const count = integer(0, 10);
const side = integer(0, 1) as Codec<BullsSide>;
const mover = optional(side);
const row = { guess: code, bulls: count, cows: count };

export const rulesCodec = record<BullsRules>({
  length: integer(1, 10),
  symbols: integer(2, 10),
  repeats: flag,
  leadingZero: flag,
});
const basics = { rules: rulesCodec, solverSeed: integer(0, largestSeed) };
const duel = { ...basics, first: side, lastTurn: flag, ownSecret: optional(code) };

type Assistant = Extract<BullsSetup, { kind: "assistant" }>;
/** A link has no bit for `firstDigit`, but it has room for one more kind. */
type StoredSetup =
  | Exclude<BullsSetup, Assistant>
  | (Omit<Assistant, "kind" | "firstDigit"> & { kind: "assistant" })
  | (Omit<Assistant, "kind" | "firstDigit"> & { kind: "assistantFromOne" });

const storedSetup = variant<StoredSetup>({
  hidden: { ...basics, secret: code },
  adversary: basics,
  assistant: basics,
  computer: { ...duel, secret: code, level: oneOf("consistent", "leastMean", "racer") },
  friend: duel,
  link: duel,
  assistantFromOne: basics,
});

function toStored(setup: BullsSetup): StoredSetup {
  return setup?.kind === "assistant" && setup.firstDigit === 1
    ? { ...setup, kind: "assistantFromOne" }
    : setup;
}

function fromStored(setup: StoredSetup): BullsSetup {
  return setup.kind === "assistantFromOne" ? { ...setup, kind: "assistant", firstDigit: 1 } : setup;
}

const setupCodec: Codec<BullsSetup> = {
  check: (value, path) => fromStored(storedSetup.check(toStored(value as BullsSetup), path)),
  write: (setup, out) => storedSetup.write(toStored(setup), out),
  read: (source) => fromStored(storedSetup.read(source)),
};

export const moveCodec = variant<BullsMove>({
  guess: { side: mover, ...row },
  note: {
    side: mover,
    digit: integer(0, 9),
    mark: oneOf("none", "out", "in", "placed"),
    position: optional(integer(1, 10)),
  },
  secret: { side: mover, code },
  resign: { side: mover },
});

export const storedForm: StoredForm<BullsSetup, BullsMove> = {
  name: "bulls",
  setup: setupCodec,
  move: moveCodec,
  mostMoves: 4000,
};

export const rowsCodec = list(record<BullsRow>(row), mostRows);

export const notationCodec = record<BullsNotation>({
  firstDigit: optional(integer(0, 1) as Codec<0 | 1>),
  letterB: optional(oneOf("bulls", "cows")),
});

/** The rules with their defaults filled in. */
export function fullRules(given: Partial<BullsRules> = {}): BullsRules {
  checkObject(given, "rules");
  const { length = 4, symbols = 10, repeats = false, leadingZero = true } = given;
  return rulesCodec.check({ length, symbols, repeats, leadingZero }, "rules");
}
