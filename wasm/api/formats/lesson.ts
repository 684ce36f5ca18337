// A lesson: a teacher's sequence of levels and puzzles. With a pupil's name and moves it is that pupil's result.
// Stored links depend on the order of every field here, and on how a pupil's puzzle is derived.
import { damagedLink } from "../../games/common/bits.ts";
import { type Codec, integer, list, oneOf, optional, record, text } from "../../games/common/codec.ts";
import { type Assignment, type GameName, gameNames, type Help } from "../../games/common/game.ts";
import { assignmentFields, countCodec, helpCodec } from "../../games/common/game-codec.ts";
import type { GameKind, Kinds } from "../../games/common/kind.ts";
import { normalName, seedFromText } from "./assignment.ts";
import { type FoundLink, findLinks, longestLink } from "./find-links.ts";
import { readFragment, writeFragment } from "./payload.ts";
import { parseJson } from "./save.ts";
import { refuseNewer } from "./verify.ts";

const version = 1;
const label = `lesson-${version}-`;
export const mostTasks = 12;
/** How many puzzles a name may be dealt in the search for one of the right hardness. */
export const mostDraws = 64;

/** What a pupil did in one task. */
export interface Answer {
  /** Which of the name's puzzles was played; 0 for a level. */
  draw: number;
  /** Without the moves that a level gives. */
  moves: unknown[];
  help?: Help | undefined;
}

export interface Task {
  game: GameName;
  /** Tells this task from the others, also after the lesson is reordered. */
  seed: number;
  /** The id of a level. A task has either this or `puzzle`. */
  level?: string | undefined;
  /** A sample of the sort of puzzle, and the hardness that each pupil's comes close to, in hundredths. */
  puzzle?: { setup: unknown; hardness: number } | undefined;
  answer?: Answer | undefined;
}

export interface Lesson extends Assignment {
  tasks: Task[];
}

const gameNumber = integer(0, 255);

function taskFields(kind: GameKind) {
  return record<Omit<Task, "game">>({
    seed: assignmentFields.seed,
    level: optional(text(60)),
    puzzle: optional(record({ setup: kind.setup, hardness: countCodec })),
    answer: optional(
      record<Answer>({
        draw: integer(0, mostDraws - 1),
        moves: list(kind.move, kind.mostMoves),
        help: optional(helpCodec),
      }),
    ),
  });
}

function lessonCodec(kinds: Kinds): Codec<Lesson> {
  const named = record<Pick<Task, "game">>({ game: oneOf(...gameNames) });
  const task: Codec<Task> = {
    check(value, path) {
      const { game } = named.check(value, path);
      const fields = taskFields(kinds[game]).check(value, path);
      if ((fields.level === undefined) === (fields.puzzle === undefined)) throw damagedLink();
      return { game, ...fields };
    },
    write(value, out) {
      gameNumber.write(gameNames.indexOf(value.game), out);
      taskFields(kinds[value.game]).write(value, out);
    },
    read(source) {
      const game = gameNames[gameNumber.read(source)];
      if (!game) throw damagedLink();
      return { game, ...taskFields(kinds[game]).read(source) };
    },
  };
  return record<Lesson>({ ...assignmentFields, tasks: list(task, mostTasks) });
}

/** A clean copy of a value that should be a lesson. Checks its shape, not its moves. */
export const checkLesson = (kinds: Kinds, value: unknown): Lesson =>
  lessonCodec(kinds).check(value, "lesson");

/** Undefined if it does not fit into `room` characters. */
export function toLessonFragment(kinds: Kinds, lesson: Lesson, room = longestLink): string | undefined {
  return writeFragment(label, lessonCodec(kinds), checkLesson(kinds, lesson), room);
}

export const isLessonFragment = (fragment: string): boolean => fragment.startsWith("lesson-");

export function fromLessonFragment(kinds: Kinds, fragment: string): Lesson {
  refuseNewer(Number(fragment.split("-")[1]), version);
  return checkLesson(kinds, readFragment(fragment, lessonCodec(kinds)));
}

/** The links to games and to lessons in a text, in order. */
export const findAnyLinks = (text: string): FoundLink[] => findLinks(text, [...gameNames, "lesson"]);

/** For a result that is too long for a link. */
export function toLessonFile(kinds: Kinds, lesson: Lesson): string {
  return `${JSON.stringify({ queryboxLesson: version, ...checkLesson(kinds, lesson) })}\n`;
}

export const isLessonFile = (text: string): boolean => /^\s*\{\s*"queryboxLesson"/.test(text);

export function fromLessonFile(kinds: Kinds, text: string): Lesson {
  const file = parseJson(text) as { queryboxLesson: number };
  refuseNewer(file.queryboxLesson, version);
  return checkLesson(kinds, file);
}

/** The seed of one of the puzzles that a name is dealt in a task. */
export function pupilSeed(task: Task, pupil: string, draw: number): number {
  return seedFromText(`${draw} ${task.seed} ${normalName(pupil)}`);
}

/** The variant of a level that a name gets. Variant 0 is left to the ladder. */
export const pupilVariant = (task: Task, pupil: string): number => 1 + (pupilSeed(task, pupil, 0) % 65_521);
