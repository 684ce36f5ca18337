// What the throws of a game reveal, and when. It is worked out in a worker while the game is on show.

import { useEffect, useState } from "preact/hooks";
import type {
  BlackboxAnalysis,
  BlackboxForcedCell,
  BlackboxGame,
  BlackboxMove,
  BlackboxRows,
} from "../../../../wasm/games/blackbox/index.ts";
import { useOwnWorker } from "../../../kit/worker/use-own-worker.ts";

export class Findings {
  readonly forced: BlackboxForcedCell[];
  readonly impossible: number;
  /** Where the game holds no box: the first move that its submitted answer does not explain, or 0. */
  readonly misfit: number;
  /** The moves after which more is known, in order, and the cells that each adds. */
  readonly discoveries = new Map<number, BlackboxForcedCell[]>();
  readonly #purposes: Uint8Array;

  constructor(
    { forced, probes, undos, impossible, misfit }: BlackboxAnalysis & { misfit: number },
    readonly moves: BlackboxMove[],
  ) {
    this.forced = forced;
    this.impossible = impossible;
    this.misfit = misfit;
    for (const cell of forced)
      this.discoveries.set(cell.move, [...(this.discoveries.get(cell.move) ?? []), cell]);
    this.#purposes = new Uint8Array(impossible || moves.length + 1).fill(1);
    for (const move of probes) this.#purposes[move] = 0;
    for (const move of undos) this.#purposes[move] = 2;
  }

  purposeOf(move: number) {
    return (["probe", "set-up", "undo"] as const)[this.#purposes[move] ?? -1];
  }

  knownAt(at: number): BlackboxForcedCell[] {
    return this.forced.filter(({ move }) => move <= at);
  }
}

export function unjudgedAnswer(moves: BlackboxMove[]): BlackboxRows | undefined {
  const last = moves.at(-1);
  return last?.kind === "submit" && last.correct === undefined ? last.box : undefined;
}

const nothingKnown = { forced: [], probes: [], undos: [], impossible: 0, misfit: 0 };

/** While moves keep coming, the analysis rests this many times as long as it works, to spare a core. */
const restFactor = 3;
const longestRest = 500;

/** Each analysis takes in all the moves that have come since the one before. */
export function useFindings({ setup, moves }: BlackboxGame, wanted: boolean) {
  // Its own worker, or the solver that is being watched would wait for every analysis.
  const worker = useOwnWorker();
  // No moves need no worker, whose start would compete with the first drawing of the solver's run.
  const [result, setResult] = useState<{ findings?: Findings; error?: unknown }>(() =>
    moves.length === 0 ? { findings: new Findings(nothingKnown, moves) } : {},
  );
  const [busy, setBusy] = useState(false);
  async function analyse() {
    const started = performance.now();
    setBusy(true);
    try {
      const json = JSON.stringify({ game: "blackbox", setup: { size: setup.size }, moves });
      const analysis = await worker.analyseBlackbox(json, unjudgedAnswer(moves));
      setResult({ findings: new Findings(analysis, moves) });
    } catch (error) {
      setResult({ error });
    }
    setTimeout(() => setBusy(false), Math.min((performance.now() - started) * restFactor, longestRest));
  }
  useEffect(() => {
    if (wanted && !busy && !result.error && result.findings?.moves !== moves) void analyse();
  }, [moves, wanted, busy]);
  const seen = result.findings?.moves ?? [];
  const applies = seen.at(-1) === moves[seen.length - 1];
  return { findings: applies ? result.findings : undefined, error: result.error };
}
