// From a game's name and the options to the numbered cases of a match.
import {
  type Assembly,
  type Game,
  type GameName,
  type Phrase,
  type Problem,
  registry,
  Session,
  type SuiteChoice,
  type Tools,
  usageError,
} from "../api/internal.ts";
import type { NumberedPlan } from "./types.ts";
import { matchWords } from "./words.ts";

export async function loadProblem(game: GameName): Promise<Problem> {
  return (await registry[game].match()).problem;
}

export function toolsOf(
  { api, kinds }: Assembly,
  game: GameName,
  notify = (_: Phrase) => {},
): Tools<unknown> {
  return { api: api[game], kind: kinds[game], notify };
}

/** `options` also holds those of the problem. */
export function planCases(
  assembly: Assembly,
  problem: Problem,
  options: SuiteChoice,
  notify?: (notice: Phrase) => void,
): NumberedPlan {
  const { game } = problem;
  const plan = problem.plan(toolsOf(assembly, game, notify), options);
  const cases = plan.cases.map((each, index) => ({ ...each, number: index + 1 }));
  const { case: only } = options;
  if (only === undefined) return { ...plan, game, cases };
  if (only > cases.length) {
    throw usageError(matchWords, (words) => words.noSuchCase(only, cases.length));
  }
  return { ...plan, game, cases: cases.slice(only - 1, only) };
}

/** One case: the puzzle of this game. */
export function planOf({ game, setup }: Game): NumberedPlan {
  // A solver is told the rules, where the puzzle has any, and nothing else of it.
  const { rules } = setup as { rules?: object };
  return { game, cases: [{ number: 1, group: "chosen", label: "", setup, player: { rules } }] };
}

/** The statement's example, in the `.interaction` format. */
export function sampleDialogue({ kinds }: Assembly, { game, sample }: Problem): string {
  let dialogue = "";
  const lines = (_game: number, text: string) => {
    dialogue += text;
  };
  const spec = { game, inputs: [kinds[game].caseText(sample.setup)], strict: true };
  const session = new Session(kinds[game], spec, { lines });
  session.hear(new TextEncoder().encode(`${sample.lines.join("\n")}\n`));
  session.finish({ end: "exit", seconds: 0 });
  return dialogue;
}
