// A whole game, as links and saved files hold it. Format 2 adds what a judged program leaves behind.
import { type Codec, dictionary, flag, integer, list, oneOf, optional, record, text } from "./codec.ts";
import type { ErrorData } from "./error.ts";
import {
  type Assignment,
  type ErrorOutput,
  type Fault,
  type Game,
  type GameName,
  type Help,
  type Rival,
  verdicts,
} from "./game.ts";
import { largestSeed } from "./seed.ts";

/** A game's part of the stored formats. */
export interface StoredForm<Setup = unknown, Move = unknown> {
  name: GameName;
  setup: Codec<Setup>;
  move: Codec<Move>;
  mostMoves: number;
}

export const newestFormat = 2;
export const longestName = 60;
export const longestFaultText = 200;
export const longestErrorOutput = 2000;
export const mostErrorOutputs = 1000;

export const countCodec = integer(0, Number.MAX_SAFE_INTEGER);
export const helpCodec = record<Help>({ hints: countCodec, undos: countCodec, watched: flag });
export const assignmentFields = {
  title: text(longestName),
  seed: integer(0, largestSeed),
  allowHints: flag,
  allowWatching: flag,
  allowUndo: flag,
  pupil: optional(text(longestName)),
};
const reason = record<ErrorData>({
  code: text(longestName),
  params: dictionary(text(1000), 20),
  line: countCodec,
  column: countCodec,
  message: text(2000),
});
const firstFault = { verdict: oneOf(...verdicts), text: optional(text(longestFaultText)) };
const fault = record<Fault>({
  ...firstFault,
  reason: optional(reason),
  answer: optional(list(text(longestFaultText), 100)),
});
const stderr = list(
  record<ErrorOutput>({ move: countCodec, text: text(longestErrorOutput) }),
  mostErrorOutputs,
);

/** The oldest format that holds the game, so that older pages open all that they can. */
export function formatOf(game: Game): number {
  return game.stderr || game.fault?.reason || game.fault?.answer ? 2 : 1;
}

/** Everything but the game's name. */
export function gameCodec<Setup, Move>(
  form: StoredForm<Setup, Move>,
  format = newestFormat,
): Codec<Omit<Game<Setup, Move>, "game">> {
  const moves = list(form.move, form.mostMoves);
  const help = optional(helpCodec);
  const fields = {
    setup: form.setup,
    moves,
    help,
    at: optional(countCodec),
    rival: optional(record<Rival<Move>>({ score: countCodec, moves: optional(moves), help })),
    assignment: optional(record<Assignment>(assignmentFields)),
  };
  return format < 2
    ? record<Omit<Game<Setup, Move>, "game" | "stderr">>({
        ...fields,
        fault: optional(record<Pick<Fault, "verdict" | "text">>(firstFault)),
      })
    : record({ ...fields, fault: optional(fault), stderr: optional(stderr) });
}

/** A clean copy of a value that should be a game of this kind. Checks its shape, not its moves. */
export function checkGame<Setup, Move>(form: StoredForm<Setup, Move>, value: unknown): Game<Setup, Move> {
  const { game } = record<Pick<Game, "game">>({ game: oneOf(form.name) }).check(value, "game");
  return { game, ...gameCodec(form).check(value, "game") };
}
