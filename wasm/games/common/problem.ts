// A game as a contest problem: all that the match loop and the command need to know of it.
// Each game exports one from its match.ts.
import type { Game, GameName, Verdict } from "./game.ts";
import type { GameKind } from "./kind.ts";
import type { Language } from "./language.ts";
import type { LongCall } from "./long-call.ts";
import type { Case, SuiteChoice } from "./suite.ts";

/** A text in each language. */
export type Phrase = Record<Language, string>;

/** A wrong call or an unreadable file. The command prints its message, and exits with status 2. */
export class UsageError extends Error {
  constructor(readonly phrase: Phrase) {
    super(phrase.en);
  }
}

/** One message of a catalogue, in each of its languages. */
export function phrase<Words>(catalogue: Record<Language, Words>, say: (words: Words) => string): Phrase {
  return { en: say(catalogue.en), ru: say(catalogue.ru) };
}

export function usageError<Words>(catalogue: Record<Language, Words>, say: (words: Words) => string) {
  return new UsageError(phrase(catalogue, say));
}

/** An option of the command, as data. */
export interface OptionSpec {
  flags: string;
  help: string;
  /** Its value is a whole number within these bounds. */
  range?: [low: number, high: number];
  /** Its value is a time in seconds. */
  seconds?: boolean;
  choices?: string[];
  default?: string | number | boolean;
  conflicts?: string;
  /** The environment variable that gives its value, where it is not typed. */
  variable?: string;
  /** It names a file, and the game is given that file's bytes. */
  file?: boolean;
}

/** Chooses further cases by how the program has played, to find one that it fails. */
export interface Hunt {
  mostGames: number;
  /** The judge's case texts for the next few games. None once the hunt is over. */
  next(): string[];
  /** Learns from a game. Returns a fixed case that gives the same answers, and the options that name it. */
  see(dialogue: string): Case & { flags: string[] };
  close(): void;
}

export interface Played<Details = unknown> extends Case {
  verdict: Verdict;
  score: number;
  details?: Details | undefined;
}

/** Something more to say about a whole run. `json` joins the summary. */
export interface Remark {
  json?: object;
  text?: Phrase | undefined;
}

export interface Plan<Details = unknown> {
  cases: Case[];
  /** Follows the cases, if they all pass. */
  hunt?: (() => Hunt) | undefined;
  remark?(results: Played<Details>[], hunted: Case[]): Remark;
  /** The group whose puzzles are drawn evenly, for a race. `exact` if it holds each puzzle once. */
  race?: { group: string; exact: boolean };
}

/** The game's own part of the API, its engine, and a way to tell the user how their input was read. */
export interface Tools<Api> {
  api: Api;
  kind: GameKind;
  notify(notice: Phrase): void;
}

export interface Problem<Api = unknown, Options = object, Details = unknown> {
  game: GameName;
  title: Phrase;
  /** The heading of the scores. */
  unit: Phrase;
  groups: Record<string, Phrase>;
  /** The options that choose its cases. */
  options: OptionSpec[];
  /** Options that are absent take their usual values. Throws for a bad one. */
  plan(tools: Tools<Api>, options: SuiteChoice & Partial<Options>): Plan<Details>;
  /** The statement's example: a puzzle, and what a player says in it. */
  sample: { setup: unknown; lines: string[] };
  /** Plain data from a finished game, for `explain` and the plan's `remark`. */
  inspect?(api: Api, game: Game): Details | undefined;
  /** More lines for the report of a failed case. */
  explain?(played: Played & { details: Details }, language: Language): string[];

  /** `querybox link GAME`. */
  link: GameVerb & { puzzle(tools: Tools<Api>, options: never): Game };
  /** `querybox solve GAME`. */
  solve: GameVerb & { player(options: never): object };
}

/** What a verb of the command shows and takes for one game. */
export interface GameVerb {
  description: string;
  options: OptionSpec[];
  /** The example in its help: for `link`, only the options. */
  example?: string;
}

/** What the command lends to a game's verb. */
export interface Terminal {
  language: Language;
  json: boolean;
  /** A file, or standard input for `-`. It stops just past `limit` bytes, for the reader to refuse. */
  read(path: string, limit?: number): Promise<Uint8Array>;
  readText(path: string, limit?: number): Promise<string>;
  /** The game of a link or a saved file; and the puzzle that a transcript's header names. */
  open(text: string): Game;
  readHeader(text: string): Game | undefined;
  /** An object is printed as JSON. Status 1 is for input with no solution. */
  print(result: string | object, status?: number): void;
  warn(text: string): void;
  /** Shows how a long call stands, and on Ctrl-C returns its latest report. */
  watch<Report>(
    run: (call: LongCall<Report>) => Promise<Report>,
    describe: (report: Report) => string,
  ): Promise<Report>;
}

/** `querybox advise GAME`. A game that gives advice exports one from its advise-verb.ts. */
export interface AdviseVerb<Api = unknown> extends GameVerb {
  argument: [name: string, help: string];
  run(tools: Tools<Api>, terminal: Terminal, argument: never, options: never): Promise<void>;
}
