// The package's promised exports.
import { assemble, type Querybox } from "./assemble.ts";

export type { AnyGame, Querybox } from "./assemble.ts";
export type { BlackboxApi } from "./blackbox/index.ts";
export type * from "./blackbox/types.ts";
export type * from "./bulls/analysis/types.ts";
export type { BullsApi } from "./bulls/index.ts";
export type * from "./bulls/search/types.ts";
export type * from "./bulls/types.ts";
export type { CollatzApi } from "./collatz/index.ts";
export type * from "./collatz/types.ts";
export { type ErrorData, QueryboxError } from "./common/error.ts";
export type { Assignment, Fault, Game, GameName, Help, Rival, Status, Verdict } from "./common/game.ts";
export type { Judgement, Pipes, ScriptedPlayer } from "./common/judging.ts";
export type { Language } from "./common/language.ts";
export type { LongCall, Progress } from "./common/long-call.ts";
export type { TextInput } from "./common/text.ts";
export { describeError } from "./describe-error.ts";
export type { Link } from "./formats/link.ts";

/** Starts an engine, in Node, a page or a worker. One engine serves any number of games. */
export async function load(): Promise<Querybox> {
  return (await assemble()).api;
}
