// A game as a JSON file: `{ "querybox": 1, "game": …, "setup": …, "moves": … }`.
import { failure, type QueryboxError } from "../../games/common/error.ts";
import type { Game } from "../../games/common/game.ts";
import { checkGame, formatOf } from "../../games/common/game-codec.ts";
import type { Kinds } from "../../games/common/kind.ts";
import { readText, type TextInput } from "../../games/common/text.ts";
import { placeOfJsonFault } from "./json-fault.ts";
import { kindOf, refuseNewer, verifyGame } from "./verify.ts";

export const largestFile = 64 << 20;

export function toSave(kinds: Kinds, value: Game): string {
  const game = checkGame(kindOf(kinds, value), value);
  return `${JSON.stringify({ querybox: formatOf(game), ...game })}\n`;
}

function damagedSave(place = {}): QueryboxError {
  return failure(
    "save-damaged",
    "This is not a saved Querybox game, or its JSON is broken or cut off.",
    {},
    place,
  );
}

export function parseJson(text: string): { querybox?: unknown } | null {
  try {
    return JSON.parse(text);
  } catch {
    throw damagedSave(text.trimStart().startsWith("{") ? placeOfJsonFault(text) : {});
  }
}

export function fromSave(kinds: Kinds, input: TextInput): Game {
  const saved = parseJson(readText(input, largestFile));
  if (typeof saved?.querybox !== "number") throw damagedSave();
  refuseNewer(saved.querybox);
  return verifyGame(kinds, saved);
}
