// A game in a URL's fragment: `#<game>-<version>-<letters and digits>`.

import { checkString } from "../../games/common/arguments.ts";
import { damagedLink } from "../../games/common/bits.ts";
import { excerpt, failure } from "../../games/common/error.ts";
import { type Game, type GameName, gameNames } from "../../games/common/game.ts";
import { checkGame, formatOf, gameCodec } from "../../games/common/game-codec.ts";
import type { GameKind, Kinds } from "../../games/common/kind.ts";
import { findFragments, longestLink } from "./find-links.ts";
import { readFragment, writeFragment } from "./payload.ts";
import { kindOf, refuseNewer, verifyGame } from "./verify.ts";

export { findFragments, longestLink };

// Fifty Collatz starts of a thousand digits take 28,000.
const longestFragment = 40_000;
export const longestAddress = 300;
export const defaultPort = 8420;
export const defaultBaseUrl = `http://127.0.0.1:${defaultPort}/`;

export interface Link {
  url: string;
  /** The part after `#`. */
  fragment: string;
  /** False when the moves did not fit into 2,000 characters, so that it holds only the puzzle. */
  complete: boolean;
}

/** A page's address as typed, made whole. */
export function readBaseUrl(typed: string): string {
  const address = typed.trim().replace(/#.*/s, "");
  try {
    const { protocol, href } = new URL(/^[a-z]+:\/\//i.test(address) ? address : `https://${address}`);
    if (/^https?:$/.test(protocol) && href.length <= longestAddress) return href;
  } catch {
    // Refused below.
  }
  throw failure("bad-address", '"{address}" is not a web address of at most {limit} characters.', {
    address: excerpt(address),
    limit: longestAddress,
  });
}

/** Whether the address works only on the computer that serves it. */
export function isLoopback(url: string): boolean {
  return /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/.test(url);
}

function encode(kind: GameKind, game: Game, longest: number): string | undefined {
  return writeFragment(`${kind.name}-${formatOf(game)}-`, gameCodec(kind, formatOf(game)), game, longest);
}

function linkTooLong(limit: number): never {
  throw failure("link-too-long", "The link is longer than {limit} characters.", { limit });
}

/** A fragment that need not fit into a link: for a transcript's header, or to tell puzzles apart. */
export function toFragment(kinds: Kinds, game: Game): string {
  const kind = kindOf(kinds, game);
  return encode(kind, checkGame(kind, game), longestFragment) ?? linkTooLong(longestFragment);
}

export function fromFragment(kinds: Kinds, fragment: string): Game {
  if (fragment.length > longestFragment) linkTooLong(longestFragment);
  const [name, stated] = fragment.split("-") as [GameName, string];
  refuseNewer(Number(stated));
  return verifyGame(kinds, { game: name, ...readFragment(fragment, gameCodec(kinds[name], Number(stated))) });
}

/** What does not fit is dropped: a program's standard error, then the moves, then its verdict. */
export function toLink(kinds: Kinds, value: Game, baseUrl = defaultBaseUrl): Link {
  const kind = kindOf(kinds, value);
  const address = `${checkString(baseUrl, "baseUrl").replace(/#.*/s, "")}#`;
  // Every move takes at least a bit, so a longer game need not even be looked at.
  const hopeless = Array.isArray(value.moves) && value.moves.length > longestLink * 6;
  const game = checkGame(kind, hopeless ? { ...value, moves: [] } : value);
  const { stderr: _stderr, ...played } = game;
  const { at: _at, fault, rival, ...rest } = played;
  const puzzle = { ...rest, moves: [], rival: rival && { ...rival, moves: undefined } };
  const whole: Game[] = hopeless ? [] : [game, played];
  for (const each of [...whole, ...(fault && fault.verdict !== "AC" ? [{ ...puzzle, fault }] : []), puzzle]) {
    const fragment = encode(kind, each, longestLink - address.length);
    if (fragment) return { url: address + fragment, fragment, complete: whole.includes(each) };
  }
  return linkTooLong(longestLink);
}

export function fromLink(kinds: Kinds, text: string): Game {
  const [fragment] = findFragments(text);
  if (fragment === undefined) {
    if (gameNames.some((name) => String(text).includes(`#${name}-`))) throw damagedLink();
    throw failure("link-missing", "There is no link to a Querybox game in this text.");
  }
  return fragment.length > longestLink ? linkTooLong(longestLink) : fromFragment(kinds, fragment);
}
