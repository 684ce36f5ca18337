// Games to open in the page, and signs of them on it, that the tests of more than one folder need.
import { api } from "../node/api.js";

export const fragment = (game) => `#${api.toLink(game).fragment}`;

/** The game as a pupil has it, with no help allowed unless `terms` say so. */
export function assigned(game, terms) {
  const strict = { allowHints: false, allowWatching: false, allowUndo: false };
  return { ...game, assignment: { title: "", pupil: "Ann", seed: 1, ...strict, ...terms } };
}

/** A Black Box side's name in the page, by its number less one. */
export const sides = ["top", "right", "bottom", "left"];

/** Waits for a number on the Collatz machine's "screen", or on its meter of tokens "spent". */
export function shows(page, number, where = "screen") {
  const shown = page.getByTestId(where).filter({ hasText: new RegExp(`^${number}$`) });
  return shown.waitFor({ state: "attached" });
}
