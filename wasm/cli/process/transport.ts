// The transport of a program that runs as a process.
import { once } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import { onExit } from "signal-exit";
import { type Limits, mostUnreadBytes, type Run, type Session } from "../../api/internal.ts";
import type { Transport } from "../../match/index.ts";
import { hasProc, ProcessTree } from "./process-tree.ts";
import { type Started, start } from "./start.ts";

// Small, because the replies to a piece are held at once, and one word can earn thousands of digits.
const pieceBytes = 4096;

/** What a program used of one game's time limit. */
export interface Usage {
  cpuSeconds: number | undefined;
  queuedSeconds: number;
  /** What it printed in the last quarter. */
  lateBytes: number;
}

/**
 * Idle means under a quarter of the limit as CPU time. Two kinds of program can use that little and still
 * be busy: one that was ready to run with no core free, and one whose time went into talking to us.
 */
export function wasIdle({ cpuSeconds, queuedSeconds, lateBytes }: Usage, timeLimit: number): boolean {
  if (cpuSeconds === undefined || cpuSeconds >= timeLimit / 4) return false;
  return cpuSeconds + queuedSeconds < timeLimit * 0.75 && lateBytes < 4096;
}

class ProcessRun {
  private readonly tree: ProcessTree;
  private exit: Run["exit"];
  private outputEnded = false;
  private stoppedBy: Run["end"] | undefined;
  private error: unknown;
  private wake = () => {};
  /** The clock's zero. It moves on by the judge's own time. */
  private zero = performance.now();
  private turns = 0;
  private nextSample = 1;
  private heardBytes = 0;
  private backlog = 0;
  private wroteErrors = false;
  private deferred = 0;

  constructor(
    private readonly started: Started,
    private readonly session: Session,
  ) {
    const { child, input, output, errors } = started;
    this.tree = new ProcessTree(child.pid as number);
    child.on("exit", (status, signal) => {
      this.exit = { status, signal };
      this.wake();
    });
    // A program may close any stream at any time. Its verdict comes from elsewhere.
    for (const stream of [input, output, errors]) stream.on("error", () => {});
    errors.setEncoding("utf8").on("data", (text: string) => {
      this.wroteErrors = true;
      this.guarded(() => session.note(text));
    });
  }

  private get seconds(): number {
    return (performance.now() - this.zero) / 1000;
  }

  kill(): void {
    this.tree.kill(!this.exit);
  }

  async play(limits: Limits): Promise<Run> {
    const { input, output } = this.started;
    input.write(this.session.opening);
    // Standard error that came in the same instant was most likely written first, so it gets its turn.
    // That costs time, which a long game with a silent program is spared.
    const inOrder = (step: () => void) =>
      this.wroteErrors || this.turns < 1000 || this.deferred > 0 ? this.defer(step) : this.guarded(step);
    output.on("data", (chunk: Buffer) => inOrder(() => this.hear(chunk)));
    this.outputEnded = output.closed;
    output.on("close", () =>
      this.defer(() => {
        this.outputEnded = true;
        this.wake();
      }),
    );
    const run = await this.watch(limits);
    this.stoppedBy = run.end;
    if (this.error) throw this.error;
    return run;
  }

  /** Ends the program, and takes the last of its standard error. */
  async close(): Promise<void> {
    const { child, input, output, errors } = this.started;
    this.kill();
    if (!this.exit) await once(child, "exit");
    // A process out of our reach may hold the pipe open for ever.
    if (!errors.closed)
      await once(errors, "close", { signal: AbortSignal.timeout(200) }).catch(() => nextTurn());
    for (const stream of [input, output, errors]) stream.destroy();
  }

  private defer(step: () => void): void {
    this.deferred++;
    setImmediate(() => {
      this.deferred--;
      this.guarded(step);
    });
  }

  /** An error in an event's handler, such as a full disk under a transcript, must reach the caller. */
  private guarded(step: () => void): void {
    try {
      step();
    } catch (error) {
      this.error ??= error;
      this.stop("fault");
    }
  }

  private stop(end: Run["end"]): void {
    this.stoppedBy ??= end;
    this.wake();
  }

  private hear(chunk: Buffer): void {
    const { session } = this;
    const { input } = this.started;
    this.heardBytes += chunk.length;
    for (let at = 0; at < chunk.length && !this.stoppedBy; at += pieceBytes) {
      const paused = performance.now();
      const piece = chunk.length > pieceBytes ? chunk.subarray(at, at + pieceBytes) : chunk;
      const replies = session.hear(piece, (paused - this.zero) / 1000);
      // A quick program is gone before the first sample, but it is alive while it waits for us.
      if (++this.turns === this.nextSample) {
        this.tree.sampleLeader();
        this.nextSample *= 2;
      }
      // Before the write: on a single core the program's next move happens inside it.
      this.zero += performance.now() - paused;
      if (replies.length > 0 && input.writable) input.write(Buffer.from(replies));
      if (input.writable) this.backlog = Math.max(this.backlog, input.writableLength);
      // As a contest's judge does by exiting.
      if (session.state === "won") input.end();
      else if (session.state !== "playing") this.stop("fault");
      else if (this.backlog > mostUnreadBytes) this.stop("unread");
    }
  }

  /** Waits until the program is over, or has to be ended. */
  private async watch({ timeLimit, memoryLimit = Infinity }: Limits): Promise<Run> {
    const { tree, session } = this;
    let before = { gameStart: 0, cpuSeconds: 0, queuedSeconds: 0 };
    let earlyBytes = 0;
    for (let waited = 0; ; ) {
      const usual = hasProc ? Math.min(100, 20 + waited * 100) : 250;
      await new Promise<void>((resume) => {
        // Output that is already in the pipe is read before the time is judged.
        const timer = setTimeout(
          () => setImmediate(() => setImmediate(resume)),
          Math.min(usual, Math.max(20, (timeLimit - waited) * 1000)),
        );
        this.wake = () => resume(clearTimeout(timer));
        if (this.stoppedBy || (this.exit && this.outputEnded && !tree.alive)) this.wake();
      });
      const { seconds, exit, outputEnded } = this;
      const { gameStart } = session;
      waited = seconds - gameStart;
      if (waited < timeLimit * 0.75) earlyBytes = this.heardBytes;
      if (hasProc) tree.sample();
      else if (!exit && !this.stoppedBy) await tree.samplePortably();
      if (gameStart !== before.gameStart) {
        before = { gameStart, cpuSeconds: tree.cpuSeconds ?? 0, queuedSeconds: tree.queuedSeconds };
      }
      const usage: Usage = {
        cpuSeconds: tree.cpuSeconds && tree.cpuSeconds - before.cpuSeconds,
        queuedSeconds: tree.queuedSeconds - before.queuedSeconds,
        lateBytes: this.heardBytes - earlyBytes,
      };
      // After a crash only the output that is already on its way matters.
      const crashed = exit && exit.status !== 0;
      if (crashed) this.kill();
      let end = this.stoppedBy;
      if (exit && outputEnded && (crashed || !tree.alive)) end ??= "exit";
      if (tree.peakBytes > memoryLimit * 2 ** 20) end ??= "memory";
      if (waited > timeLimit) end ??= exit ? "left-behind" : wasIdle(usage, timeLimit) ? "idle" : "time";
      const { cpuSeconds, queuedSeconds } = usage;
      if (end)
        return {
          end,
          seconds,
          exit,
          cpuSeconds,
          queuedSeconds,
          peakBytes: tree.peakBytes,
          backlog: this.backlog,
        };
    }
  }
}

/** `beforePlay` holds the judge back, once the program has started. */
export function processTransport(
  command: string[],
  jobs: number,
  beforePlay?: (pid: number) => Promise<void>,
): Transport {
  // Containers and editors often set this variable. It would hide a missing flush, which a jury will not.
  const { PYTHONUNBUFFERED: _unbuffered, ...env } = process.env;
  return {
    jobs,
    async run(session, limits) {
      const started = start(command, { ...env, QUERYBOX_GAMES: String(session.spec.inputs.length) });
      const { pid } = started.child;
      if (pid === undefined) throw (await once(started.child, "error"))[0];
      const run = new ProcessRun(started, session);
      // The program's process group is its own, so the terminal's Ctrl-C does not reach it.
      const forget = onExit(() => run.kill());
      try {
        await beforePlay?.(pid);
        return await run.play(limits);
      } finally {
        await run.close();
        forget();
      }
    },
  };
}
