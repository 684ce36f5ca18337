// The package's promised exports.
import { assemble, type Querybox } from "./assemble.ts";

export type { BlackboxApi } from "../games/blackbox/api.ts";
export type * from "../games/blackbox/types.ts";
export type * from "../games/bulls/analysis/types.ts";
export type { BullsApi } from "../games/bulls/api.ts";
export type * from "../games/bulls/search/types.ts";
export type * from "../games/bulls/types.ts";
export type { CollatzApi } from "../games/collatz/api.ts";
export type * from "../games/collatz/types.ts";
export type { Judgement, Pipes, ScriptedPlayer } from "../games/common/direct-pipes.ts";
export { type ErrorData, QueryboxError } from "../games/common/error.ts";
export type {
  Assignment,
  ErrorOutput,
  Fault,
  Game,
  GameName,
  Help,
  Rival,
  Status,
  Verdict,
} from "../games/common/game.ts";
export type { Language } from "../games/common/language.ts";
export type { LongCall, Progress } from "../games/common/long-call.ts";
export type { TextInput } from "../games/common/text.ts";
export type { AnyGame, Querybox } from "./assemble.ts";
export { describeError } from "./describe-error.ts";
export type { Link } from "./formats/link.ts";

/** Starts an engine, in Node, a page or a worker. One engine serves any number of games. */
export async function load(): Promise<Querybox> {
  return (await assemble()).api;
}
