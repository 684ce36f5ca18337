// The calls that set a game up and make its moves.

import { checkObject } from "../common/arguments.ts";
import { checkGame } from "../common/game-codec.ts";
import type { GameKind } from "../common/kind.ts";
import { freshSeed } from "../common/seed.ts";
import { playCall } from "../common/shared-calls.ts";
import type { TextInput } from "../common/text.ts";
import { fullRules } from "./codecs.ts";
import { readHistory } from "./history/read.ts";
import { by, type Engine, stateOf, tidyCode, withMove, withRowChanged } from "./table.ts";
import type * as T from "./types.ts";

/** These are quick enough for a page's main thread, whatever the rules. */
export interface BullsPlay {
  /** A new game, with no moves. */
  generate(options?: T.BullsPuzzleOptions): T.BullsGame;
  /** The rules with their defaults filled in, and their size. Throws if no code can obey them. */
  describeRules(rules?: Partial<T.BullsRules>): T.BullsRulesInfo;
  /** The code without blanks. Throws, naming the rule, if it cannot be a secret or a guess. */
  checkCode(text: string, rules?: Partial<T.BullsRules>): string;
  /** Each side's rows and notes, whose turn it is, and the winner. */
  state(game: T.BullsGame): T.BullsState;
  /** The game after the side to move has made this guess. `answer` is for a turn that `needsAnswer`. */
  play(game: T.BullsGame, guess: string, answer?: T.BullsScore): T.BullsGame;
  /** The game after the side to move has set its secret. */
  setSecret(game: T.BullsGame, code: string): T.BullsGame;
  /** The game with a pencil mark, by default on side 0's board. */
  note(game: T.BullsGame, note: T.BullsNote, side?: T.BullsSide): T.BullsGame;
  /** The game given up, by default by side 0. */
  resign(game: T.BullsGame, side?: T.BullsSide): T.BullsGame;
  /**
   * The game with the guess at `moves[move]` replaced by `row`, or removed without one: for the assistant,
   * and for an answer given wrongly in a duel. If a duel now ends earlier, its later moves go.
   */
  correct(game: T.BullsGame, move: number, row?: T.BullsRow): T.BullsGame;
  /** An assistant's game from a typed history, a guess and its answer to a line. It may be contradictory. */
  readHistory(text: TextInput, rules?: Partial<T.BullsRules>, notation?: T.BullsNotation): T.BullsGame;
  /** The same game, with the line of each row and the lines that were skipped. */
  explainHistory(text: TextInput, rules?: Partial<T.BullsRules>, notation?: T.BullsNotation): T.BullsReading;
}

export function playCalls(engine: Engine, kind: GameKind<T.BullsSetup, T.BullsMove>): BullsPlay {
  const play = playCall(kind);
  const checkCode = (rules: T.BullsRules, text: string) => engine.checkCode(rules, tidyCode(text));
  const checked = (game: T.BullsGame) => checkGame(kind, game);
  const add = (game: T.BullsGame, move: T.BullsMove) => checked(withMove(engine, game, move));

  function generate(options: T.BullsPuzzleOptions = {}): T.BullsGame {
    checkObject(options, "options");
    const rules = fullRules(options.rules);
    const code = (text?: string) => (text === undefined ? undefined : checkCode(rules, text));
    const setup = engine.generate({
      kind: options.kind ?? "hidden",
      rules,
      seed: options.seed ?? freshSeed(),
      secret: code(options.secret),
      ownSecret: code(options.ownSecret),
      level: options.level ?? "leastMean",
      first: options.first ?? 0,
      lastTurn: options.lastTurn ?? false,
    });
    const game = checked({ game: "bulls", setup, moves: [] });
    kind.status(game);
    return game;
  }

  function note(given: T.BullsGame, pencilled: T.BullsNote, side: T.BullsSide = 0) {
    const { digit, mark, position } = { ...pencilled };
    const game = checked(given);
    const last = game.moves.at(-1);
    // Cycling through a digit's marks is one move, not several.
    const cycling = last?.kind === "note" && last.digit === digit && (last.side ?? 0) === side;
    const place = (mark === "placed" || mark === "none") && position !== undefined && { position };
    // With repeats, a digit's placed marks stand side by side.
    const moves = cycling && mark !== "placed" && !place ? game.moves.slice(0, -1) : game.moves;
    return add({ ...game, moves }, { kind: "note", ...by(side), digit, mark, ...place });
  }

  return {
    generate,
    describeRules(given) {
      const rules = fullRules(given);
      return { rules, ...engine.measureRules(rules) };
    },
    checkCode: (text, rules) => checkCode(fullRules(rules), text),
    state: (game) => stateOf(engine, checked(game)),
    play(game, guess, given) {
      const counts = given && stateOf(engine, checked(game)).turn?.needsAnswer !== false;
      return play(game, { guess: tidyCode(guess), answer: counts ? given : undefined });
    },
    setSecret(given, text) {
      const game = checked(given);
      const code = checkCode(game.setup.rules, text);
      return add(game, { kind: "secret", ...by(stateOf(engine, game).turn?.side ?? 0), code });
    },
    note,
    resign: (game, side = 0) => add(checked(game), { kind: "resign", ...by(side) }),
    correct: (game, move, row) => withRowChanged(engine, checked(game), move, row),
    readHistory: (text, rules, notation) => readHistory(engine, text, rules, notation).game,
    explainHistory: (text, rules, notation) => readHistory(engine, text, rules, notation),
  };
}
