// What one player has been shown of one puzzle, and how their games of it ended. A record only ever
// grows, and is kept apart from the games, so that undo, a branch or deleting a game cannot clear it.
import {
  countCodec,
  flag,
  type GameName,
  gameNames,
  type Help,
  helpCodec,
  list,
  oneOf,
  optional,
  record,
  text,
} from "../../wasm/api/internal.ts";
import type { DocumentKind } from "../kit/documents.ts";

export interface Ending {
  /** The fingerprint of the moves. */
  moves: string;
  solved: boolean;
  score: number;
  mistakes: number;
  /** As it stood before the end showed the secret. */
  help: Help;
  madePar?: boolean | undefined;
}

/** One variant of a level of the ladder. */
export interface LevelPlace {
  id: string;
  variant: number;
  /** How many moves the level begins with. They cannot be taken back. */
  given: number;
}

export interface PuzzleRecord {
  game: GameName;
  /** `watched` also says that the secret was shown. */
  help: Help;
  /** The keys of the hints that have been charged. */
  charged: string[];
  /** The saved game in which the last move was made, or "" if it is gone. Going on in another is taking moves back. */
  playedIn?: string | undefined;
  /** In order, each once. Only the first counts in the statistics. */
  endings: Ending[];
  scored?: boolean | undefined;
  /** The date, for a puzzle of the day. */
  daily?: string | undefined;
  level?: LevelPlace | undefined;
}

export const noHelp: Help = { hints: 0, undos: 0, watched: false };

export const emptyRecord = (game: GameName): PuzzleRecord => ({
  game,
  help: noHelp,
  charged: [],
  endings: [],
});

export function joinHelp(one: Help, other: Help = noHelp): Help {
  return {
    hints: Math.max(one.hints, other.hints),
    undos: Math.max(one.undos, other.undos),
    watched: one.watched || other.watched,
  };
}

export const isUnaided = ({ hints, undos, watched }: Help = noHelp): boolean =>
  hints === 0 && undos === 0 && !watched;

const unlimited = Number.POSITIVE_INFINITY;
const ending = record<Ending>({
  moves: text(40),
  solved: flag,
  score: countCodec,
  mistakes: countCodec,
  help: helpCodec,
  madePar: optional(flag),
});
export const levelCodec = record<LevelPlace>({ id: text(60), variant: countCodec, given: countCodec });
const codec = record<PuzzleRecord>({
  game: oneOf(...gameNames),
  help: helpCodec,
  charged: list(text(40), unlimited),
  playedIn: optional(text(60)),
  endings: list(ending, unlimited),
  scored: optional(flag),
  daily: optional(text(10)),
  level: optional(levelCodec),
});

export const recordKind: DocumentKind<PuzzleRecord> = {
  name: "record",
  check: (value) => codec.check(value, "record"),
};
