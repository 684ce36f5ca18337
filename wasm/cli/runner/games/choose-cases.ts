import { phrase, UsageError } from "../../common/terminal.ts";
import type { Case, NumberedCase } from "../judge/case.ts";
import { runnerWords } from "../report/words.ts";
import type { Plan } from "./game-tests.ts";

/** Fewer cases are spread over the whole suite; each further one joins its group. */
function resized({ cases, extra }: Plan, count: number): Case[] {
  if (count <= cases.length) {
    const step = (cases.length - 1) / Math.max(1, count - 1);
    return Array.from({ length: count }, (_, index) => cases[Math.round(index * step)] as Case);
  }
  const another = extra ?? ((index: number) => cases[index % cases.length] as Case);
  const all = [...cases, ...Array.from({ length: count - cases.length }, (_, index) => another(index))];
  const groups = [...new Set(all.map(({ group }) => group))];
  return all.sort((a, b) => groups.indexOf(a.group) - groups.indexOf(b.group));
}

/** The cases of a run, after `--cases` and `--case`. */
export function chooseCases(plan: Plan, choice: { cases?: number; case?: number }): NumberedCase[] {
  const all = resized(plan, choice.cases ?? plan.cases.length).map((each, index) => ({
    ...each,
    number: index + 1,
  }));
  const { case: only } = choice;
  if (only === undefined) return all;
  if (only > all.length)
    throw new UsageError(phrase(runnerWords, (words) => words.noSuchCase(only, all.length)));
  return all.slice(only - 1, only);
}
