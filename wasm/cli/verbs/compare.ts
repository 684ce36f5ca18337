import { existsSync, statSync } from "node:fs";
import type { Command } from "commander";
import { excerpt, type GameName, type Language, usageError } from "../../api/internal.ts";
import {
  type ComparisonJson,
  columns,
  comparePrograms,
  comparisonCsv,
  comparisonTable,
  isWork,
  jsonComparison,
  type Match,
  matchWords,
  paragraphs,
  raceTable,
} from "../../match/index.ts";
import { readInput, writeOutput } from "../common/files.ts";
import { printJson } from "../common/terminal.ts";
import { entrantOf, findSubmissions } from "../judge/entrants.ts";
import { addGameOptions, addRunOptions, type MatchFlags, openMatch } from "../judge/options.ts";
import { casesBar } from "../judge/output.ts";
import { messages } from "../messages/judge.ts";
import { repeatOf } from "./judge.ts";

function comparisonText(json: ComparisonJson, { problem, plan }: Match, language: Language): string {
  const { programs, race } = json;
  const table = comparisonTable(json, problem, language);
  const [header = []] = table;
  // The groups' titles are long, so their columns are numbered, and named below.
  const titles = header.slice(3, -4);
  header.splice(3, titles.length, ...titles.map((_, index) => `[${index + 1}]`));
  for (const row of table) row.push(excerpt(row.pop() ?? "", 100));
  // Between many programs the whole square is too wide to read. The CSV has it.
  const wide = (race?.programs.length ?? 0) > 6;
  const races = raceTable(json, language).map((row) => (wide ? [row[0] ?? "", row.at(-1) ?? ""] : row));
  return paragraphs([
    [
      ...columns(table, [0, 1, header.length - 1]),
      titles.map((title, index) => `[${index + 1}] ${title}`).join("  "),
    ],
    race ? [...columns(races), matchWords[language].race(race.cases, race.exact)] : [],
    plan.race && !race ? [messages[language].noRace] : [],
    wide ? [messages[language].wholeRace] : [],
    [messages[language].accepted(programs.filter(({ accepted }) => accepted).length, programs.length)],
  ]);
}

/** With its name forgotten, `--csv *` takes the first pupil's file for the table's, whatever its ending. */
async function fitsTable(path: string): Promise<boolean> {
  if (isWork(path)) return false;
  const found = existsSync(path) && statSync(path);
  if (/\.csv$/i.test(path) || !found || !found.isFile() || found.size === 0) return true;
  // An earlier table of ours begins with a byte order mark and a quoted title.
  return Buffer.from(await readInput(path, 0))
    .toString("utf8", 0, 4)
    .startsWith('\uFEFF"');
}

async function compare(game: GameName, given: string[], flags: MatchFlags & { csv?: string }, verb: Command) {
  const { lang, json, csv, jobs } = flags;
  const submissions = findSubmissions(given, lang);
  if (csv !== undefined && csv !== "-" && !(await fitsTable(csv))) {
    throw usageError(messages, (words) => words.csvIsProgram(JSON.stringify(csv)));
  }
  const match = await openMatch(game, verb);
  // Better to fail now than after the whole run.
  if (csv !== undefined && csv !== "-") writeOutput(csv, "", "a");
  console.error(messages[lang].noSandbox);

  const entrants = submissions.map((each) => entrantOf(each, jobs, lang));
  const paths = new Map(submissions.map(({ name, path }) => [name, path]));
  const bar = await casesBar(lang);
  const comparison = await comparePrograms(match, entrants, {
    fewLinks: !json,
    onProgress({ program, ...progress }) {
      const name = `[${program + 1}/${entrants.length}] ${excerpt(entrants[program]?.name ?? "", 24)}`;
      bar?.show({ ...progress, name });
    },
  }).finally(bar?.stop);

  const shown = jsonComparison(comparison, lang, (name) => repeatOf(game, verb, [paths.get(name) ?? name]));
  process.exitCode = shown.programs.every(({ accepted }) => accepted) ? 0 : 1;
  if (json) printJson(shown);
  else if (csv !== "-") process.stdout.write(comparisonText(shown, match, lang));
  if (csv === "-" && !json) process.stdout.write(comparisonCsv(shown, match.problem, lang));
  else if (csv !== undefined && csv !== "-") writeOutput(csv, comparisonCsv(shown, match.problem, lang));
}

export function addCompare(program: Command): void {
  const verb = addRunOptions(program.command("compare"))
    .description("run several programs, or folders of them, on the same cases")
    .argument("<path...>", "source files, executable files, or folders of source files")
    .option("--csv <file>", "also write the table for a spreadsheet; - prints it instead")
    .addHelpText(
      "after",
      "\nThis is no sandbox; the Code tab of the page is one.\nExit status: 0 if all are accepted, 1 if not, 2 for a wrong call.\n\nExample:\n  querybox compare bulls homework/ --csv marks.csv",
    )
    .action(compare);
  addGameOptions(verb);
}
