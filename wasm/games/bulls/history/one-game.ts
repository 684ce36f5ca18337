// Whether the moves of a text are one player's, in one game.
import type { BullsTextLine } from "../types.ts";
import { type Guess, moveWords } from "./line.ts";
import type { Unit } from "./tokens.ts";

/** `order` is that of its bare counts, and `above` holds the lines skipped since the guess before. */
export type Move = Guess & BullsTextLine & { order: Unit[]; above: BullsTextLine[]; answeredBelow?: boolean };

const otherSide =
  /^(?:game|player|his|hers?|opponent|computer|игра|партия|игрок|его|е[её]|соперника?|компьютер)$/;
const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];

/** Who a move's line names, or else a name above it, or the sender of a bare guess in a chat. */
function playerOf({ player, text, above, answeredBelow }: Move): string | undefined {
  const title = above.findLast((each) => wordsOf(each.text)[0])?.text ?? "";
  const isName = /^[\s*#_=-]*\p{Lu}\p{Ll}+[*_:;,\s=-]*$/u.test(title);
  const isBare = answeredBelow && wordsOf(text).length === 0;
  return player || (isName || isBare ? wordsOf(title).find((word) => !moveWords.test(word)) : undefined);
}

/** The line at which another player's moves, or another game's, seem to begin. */
export function secondGame(moves: Move[]): BullsTextLine | undefined {
  const titles = new Set(moves[0]?.above.map(({ text }) => text));
  const opensList = ({ text }: BullsTextLine) =>
    !titles.has(text) && wordsOf(text).length < 4 && wordsOf(text).some((word) => otherSide.test(word));
  // Where the first guess has no name, a word above a later one is only a remark.
  const named = moves.filter(moves[0] && playerOf(moves[0]) ? playerOf : ({ player }) => player);
  const other = named.find((move, at) => playerOf(move) !== playerOf(named[at - 1] ?? move));
  // Several guesses to a line, line after line, are games side by side.
  const crowded = moves.filter(({ line }, at) => line === moves[at - 1]?.line);
  return (
    moves.flatMap(({ above }) => above).find(opensList) ??
    (other?.player ? other : other?.above.at(-1)) ??
    crowded.find(({ line }) => line !== crowded[0]?.line) ??
    moves.find(({ text }, at) => /^1[.)] /.test(text) && /^[2-9][.)] /.test(moves[at - 1]?.text ?? ""))
  );
}
