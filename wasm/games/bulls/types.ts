import type { Game, Status } from "../common/game.ts";

/** They bind secrets and guesses alike. */
export interface BullsRules {
  /** 1 to 10; 4 by default. */
  length: number;
  /** How many digits there are, from 0 up: 2 to 10; 10 by default. */
  symbols: number;
  /** A code may repeat a digit, as in Mastermind. Not by default. */
  repeats: boolean;
  /** A code may start with 0, as it may by default. */
  leadingZero: boolean;
}

export interface BullsScore {
  bulls: number;
  cows: number;
}

/** A guess with its answer. Codes are strings of digits, so a leading zero is kept. */
export interface BullsRow extends BullsScore {
  guess: string;
}

/** Side 0 set the game up, and is the only one who guesses outside a duel. Side 1 is the opponent. */
export type BullsSide = 0 | 1;

/** The computer in a duel: it guesses any candidate, plays for the fewest guesses, or plays to win the race. */
export type BullsLevel = "consistent" | "leastMean" | "racer";

interface Basics {
  rules: BullsRules;
  /** Relabels the solver's digits and positions. It tells nothing about a secret. */
  solverSeed: number;
}

interface DuelBasics extends Basics {
  /** Who starts. In a duel by link, who wins when both need as many guesses. */
  first: BullsSide;
  /** The second side may answer a hit with one more guess, for a draw. */
  lastTurn: boolean;
  /** Side 0's. Against the computer, leave it out to give the answers yourself. */
  ownSecret?: string;
}

/**
 * - `hidden`: guess `secret`.
 * - `adversary`: there is no secret; each answer is the one that leaves the most candidates.
 * - `assistant`: a record of a game played elsewhere. Its answers may contradict each other. With `firstDigit`,
 *   the page shows each digit one higher, as on a board that counts from 1; the moves still count from 0.
 * - `computer`: a duel with the computer, whose number is `secret`.
 * - `friend`: a duel at one screen. The secrets that the set-up lacks are the first moves.
 * - `link`: side 0 sets a secret and sends the game. Side 1 plays to a hit, sets a secret and sends it back.
 *   Then side 0 plays, and the numbers of guesses are compared.
 */
export type BullsSetup =
  | ({ kind: "hidden"; secret: string } & Basics)
  | ({ kind: "adversary" } & Basics)
  | ({ kind: "assistant"; firstDigit?: 1 } & Basics)
  | ({ kind: "computer"; secret: string; level: BullsLevel } & DuelBasics)
  | ({ kind: "friend" } & DuelBasics)
  | ({ kind: "link" } & DuelBasics);

/** A pencil mark. `position` counts from 1 and goes with "placed". "none" rubs out a digit's marks, or the one at `position`. */
export interface BullsNote {
  digit: number;
  mark: "none" | "out" | "in" | "placed";
  position?: number;
}

/** `side` is 0 where it is absent. A note takes no turn. */
export type BullsMove =
  | ({ kind: "guess"; side?: BullsSide } & BullsRow)
  | ({ kind: "note"; side?: BullsSide } & BullsNote)
  | { kind: "secret"; side?: BullsSide; code: string }
  | { kind: "resign"; side?: BullsSide };

export type BullsGame = Game<BullsSetup, BullsMove>;

/** Everything has a default, and what does not apply to the kind is ignored. */
export interface BullsPuzzleOptions {
  /** "hidden" by default. */
  kind?: BullsSetup["kind"];
  rules?: Partial<BullsRules>;
  /** The same seed gives the same puzzle, for good. */
  seed?: number;
  /** In place of a random one. */
  secret?: string;
  ownSecret?: string;
  /** "leastMean" by default. */
  level?: BullsLevel;
  first?: BullsSide;
  lastTurn?: boolean;
}

export interface BullsRulesInfo {
  rules: BullsRules;
  codes: number;
  /** The solver, the adversary and advice take these rules: they have at most 3,628,800 codes. */
  solvable: boolean;
}

/** One side's hunt for the other's number. */
export interface BullsBoard {
  /** `move` is the row's index in the game's moves. */
  rows: (BullsRow & { move: number })[];
  /** The marks in force, by digit. With repeats, a digit may be placed more than once. */
  notes: BullsNote[];
  hit: boolean;
  /** The number that this side looks for, where it is known. It is a spoiler until the game ends. */
  target?: string;
}

export interface BullsTurn {
  side: BullsSide;
  /** This side must set its secret; otherwise it guesses. */
  setsSecret: boolean;
  /** No secret is at hand, so `play` must be given the answer. */
  needsAnswer: boolean;
  /** The other side has hit, and only a hit now draws. */
  last: boolean;
}

/** `solved` and `score` are those of side 0. */
export interface BullsState extends Status {
  /** By side. Outside a duel the second stays empty. */
  boards: [BullsBoard, BullsBoard];
  /** Absent once the game is over. */
  turn?: BullsTurn;
  /** Present once the game is over. */
  winner?: BullsSide | "draw";
  resigned?: BullsSide;
}

/** The last five are the classic one-step rules, which take up to 10,000 codes. */
export type BullsMethod =
  | "leastMean"
  | "blindRacer"
  | "randomConsistent"
  | "firstConsistent"
  | "minimax"
  | "mostParts"
  | "expectedSize"
  | "entropy";

export interface BullsTree {
  guess: string;
  /** How many secrets come this way. */
  candidates: number;
  /** The guess is one of them. */
  mayHit: boolean;
  /** By answer, written "bulls cows". The hit is left out. */
  next: Record<string, BullsTree>;
}

export interface BullsStrategy {
  /** Guesses summed over all secrets. */
  total: number;
  worst: number;
  /** Item k counts the secrets found with guess k + 1. */
  distribution: number[];
  tree: BullsTree;
}

export interface BullsSolverOptions {
  /** For `steps` and `solve`; "leastMean" by default. In a duel with the computer, side 1 plays its level. */
  method?: BullsMethod;
  /** In place of the game's `solverSeed`. */
  seed?: number;
}

export interface BullsLimits {
  /** 1 to 1000. By default 7 for 4 of 10 without repeats, and 100 otherwise. */
  maxGuesses?: number;
}

/** What a history's text cannot say for itself. */
export interface BullsNotation {
  /** 1 for a board that counts from 1: six symbols are then written 1 to 6. */
  firstDigit?: 0 | 1 | undefined;
  /** What B counts in a row with neither A nor C. By default bulls, unless another row uses A. */
  letterB?: "bulls" | "cows" | undefined;
}

export interface BullsTextLine {
  /** From 1. */
  line: number;
  text: string;
}

/** How a text was read. A line that is not empty holds a move or its answer, or is listed here. */
export interface BullsReading {
  game: BullsGame;
  /** In the digits as they were typed. `line` is that of the guess. */
  rows: ({ line: number } & BullsRow)[];
  headers: BullsTextLine[];
  skipped: BullsTextLine[];
  /** Present when some row has B with neither A nor C: what it was taken to count. */
  letterB?: "bulls" | "cows";
}
