// The verdict of a run: the judge's own, or else what the transport saw of time, memory and exit.
import type { RefereeReport } from "./engine.ts";
import type { ErrorData } from "./error.ts";
import type { Verdict } from "./game.ts";

export interface Limits {
  /** In seconds, for one game. */
  timeLimit: number;
  /** In megabytes. */
  memoryLimit?: number | undefined;
}

/** How a program's run ended, as its transport saw it. */
export interface Run {
  /**
   * exit: it ended by itself. fault: the session said to stop it. deadlock: it read when no reply was due.
   * idle, time: the limit ran out while it waited, or worked. unread: too many replies were waiting for it.
   * left-behind: it ended, but processes that it started ran on.
   */
  end: "exit" | "fault" | "deadlock" | "idle" | "time" | "memory" | "unread" | "left-behind";
  /** The time spent waiting for it, over all its games. */
  seconds: number;
  exit?: { status: number | null; signal: string | null } | undefined;
  cpuSeconds?: number | undefined;
  /** How long it was ready to run with no core free. */
  queuedSeconds?: number | undefined;
  peakBytes?: number | undefined;
  /** The most bytes of replies that waited for it beyond a full pipe. */
  backlog?: number | undefined;
}

/** Why a game got its verdict. */
export type Cause =
  | { kind: "accepted" | "crash" | "memory" | "unread" | "slow" | "left-behind" | "no-exit" }
  | { kind: "judge"; fault: ErrorData }
  | { kind: "idle" | "deadlock"; unfinishedLine: string };

export interface Outcome extends Omit<Run, "end"> {
  verdict: Verdict;
  cause: Cause;
  warning?: ErrorData | undefined;
  score: number;
}

/** A program that asks and never reads is stopped when this much waits for it. */
export const mostUnreadBytes = 4 << 20;

/** The first fault wins. One in the output is the earliest: it was printed before any crash or stop. */
export function decide(report: RefereeReport, run: Run, limits: Limits): [Verdict, Cause] {
  const { outcome, unfinishedLine } = report;
  const fault = outcome?.fault;
  // That the output ended early is only a sign of whatever else went wrong.
  if (fault && fault.code !== "ended-early") return [outcome.verdict, { kind: "judge", fault }];
  if (run.end === "unread") return ["OLE", { kind: "unread" }];
  const overMemory = limits.memoryLimit && (run.peakBytes ?? 0) > limits.memoryLimit * 2 ** 20;
  if (run.end === "memory" || overMemory) return ["MLE", { kind: "memory" }];
  if (run.exit && run.exit.status !== 0) return ["RE", { kind: "crash" }];
  if (run.end === "deadlock") return ["ILE", { kind: "deadlock", unfinishedLine }];
  if (run.end === "left-behind") return ["TLE", { kind: "left-behind" }];
  if (run.end === "exit") {
    if (run.seconds > limits.timeLimit) return ["TLE", { kind: "slow" }];
    return fault ? [outcome.verdict, { kind: "judge", fault }] : ["AC", { kind: "accepted" }];
  }
  const verdict = run.end === "idle" ? "ILE" : "TLE";
  if (outcome) return [verdict, { kind: "no-exit" }];
  return [verdict, verdict === "ILE" ? { kind: "idle", unfinishedLine } : { kind: "slow" }];
}
