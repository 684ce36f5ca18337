// The calls that all games offer in the same way.
import { checkOptions, wrongType } from "./arguments.ts";
import { type Judgement, judgePlayer, type ScriptedPlayer } from "./direct-pipes.ts";
import type { GameState } from "./engine.ts";
import type { Game, Status } from "./game.ts";
import { checkGame } from "./game-codec.ts";
import type { GameKind } from "./kind.ts";
import { inSlices, type LongCall } from "./long-call.ts";
import { freshSeed } from "./seed.ts";

export interface SharedCalls<Setup, Move, PlayerOptions, Limits> {
  /** Where the game stands. Throws if a move or a reply does not fit the rules. */
  status(game: Game<Setup, Move>): Status;
  /** A new game on another puzzle of the same sort. */
  vary(game: Game<Setup, Move>, seed?: number): Game<Setup, Move>;
  /** The solver's moves, one at a time, from where the game stands. Use it in `for…of`. */
  steps(game: Game<Setup, Move>, options?: PlayerOptions): Generator<Move, void>;
  /** The game played on to its end by the solver. Progress counts moves. */
  solve(game: Game<Setup, Move>, options?: PlayerOptions & LongCall): Promise<Game<Setup, Move>>;
  /** The score that a person may compare theirs with on this puzzle. */
  par(game: Game<Setup, Move>, options?: LongCall): Promise<number>;
  /** Judges a player written in JavaScript on the game's puzzle. */
  judge(game: Game<Setup, Move>, player: ScriptedPlayer, limits?: Limits): Promise<Judgement>;
}

function* oneByOne<Move>(batches: Iterable<Move[]>): Generator<Move, void> {
  for (const batch of batches) yield* batch;
}

export function sharedCalls<Setup, Move>(
  kind: GameKind<Setup, Move>,
): SharedCalls<Setup, Move, object, object> {
  const checked = (game: Game<Setup, Move>) => checkGame(kind, game);
  const begin = (setup: Setup): Game<Setup, Move> => ({ game: kind.name, setup, moves: [] });

  async function solve(given: Game<Setup, Move>, options?: LongCall) {
    const { signal, onProgress } = checkOptions(options);
    const game = checked(given);
    await kind.prepare?.(game.setup);
    for await (const slice of inSlices(kind.batches(game, options), signal)) {
      for (const move of oneByOne(slice)) game.moves.push(move);
      onProgress?.({ done: game.moves.length });
    }
    return game;
  }

  return {
    status: (game) => kind.status(checked(game)),
    vary: (game, seed = freshSeed()) => begin(kind.vary(checked(game).setup, seed)),
    steps: (game, options) => oneByOne(kind.batches(checked(game), options)),
    solve,
    async par(game, options) {
      const { setup } = checked(game);
      checkOptions(options).signal?.throwIfAborted();
      return kind.engine.par(setup) ?? kind.status(await solve(begin(setup), options)).score;
    },
    async judge(game, player, limits) {
      if (typeof player !== "function") throw wrongType("player", "function");
      return judgePlayer(kind, kind.caseText(checked(game).setup, limits), player);
    },
  };
}

/**
 * A game's `play`. It keeps the state of the game that it returned last, so a loop does not replay the
 * earlier moves at each turn. Successive games therefore share their move objects.
 */
export function playCall<Setup, Move>(kind: GameKind<Setup, Move>) {
  let last: { setup: string; moves: Move[]; state: GameState<Move> } | undefined;
  return (given: Game<Setup, Move>, action: unknown): Game<Setup, Move> => {
    const sameMoves =
      Array.isArray(given?.moves) &&
      given.moves.length === last?.moves.length &&
      last.moves.every((move, index) => move === given.moves[index]);
    const game = checkGame(kind, sameMoves ? { ...given, moves: [] } : given);
    const setup = JSON.stringify(game.setup);
    if (!sameMoves || setup !== last?.setup) {
      const { moves } = sameMoves ? checkGame(kind, given) : game;
      const state = kind.engine.resume({ setup: game.setup, moves });
      last?.state.delete();
      last = { setup, moves, state };
    }
    last.moves.push(last.state.play(action));
    return { ...game, moves: last.moves.slice() };
  };
}
