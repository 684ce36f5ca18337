// One run of a program against the judge: its bytes in, the replies out, and at the end a verdict.
// It is synchronous, so that it also serves a program on the judge's own thread.
import type { Referee, RefereeReport } from "./engine.ts";
import type { GameName } from "./game.ts";
import type { GameKind } from "./kind.ts";
import { decide, type Limits, type Outcome, type Run } from "./verdict.ts";

export interface SessionSpec {
  game: GameName;
  /** The judge's case text for each game, in order. */
  inputs: string[];
  strict: boolean;
  /** The program was told to play game after game, so it may begin one too many. */
  series?: boolean;
}

/** Is told what both sides say, by the index of the game. */
export interface Listener {
  /** Lines of the `.interaction` format. */
  lines(game: number, text: string): void;
  errors?(game: number, text: string): void;
  /** Wants each exchange at once, rather than in large pieces. */
  live?: boolean | undefined;
}

const encoder = new TextEncoder();
const newline = 10;
const transcriptPiece = 1 << 15;

export class Session {
  readonly opening: Uint8Array;
  /** After `failed`, or `surplus` (a game too many in a series), the transport must end the program. */
  state: "playing" | "won" | "failed" | "surplus" = "playing";
  /** The transport's clock when the present game began. */
  gameStart = 0;
  private referee!: Referee;
  private readonly earlier: [RefereeReport, seconds: number][] = [];
  private heard = false;
  private untold = 0;

  constructor(
    private readonly kind: Pick<GameKind, "openJudge">,
    readonly spec: SessionSpec,
    private readonly listener?: Listener,
  ) {
    this.opening = this.beginGame();
  }

  /** The replies to the program's output, good until the next call. `seconds` is the transport's clock. */
  hear(bytes: Uint8Array, seconds = 0): Uint8Array {
    if (!this.spec.series) return this.feed(bytes);
    const replies: number[] = [];
    // A line at a time, since the next one may belong to the next game.
    for (let start = 0; start < bytes.length && this.state !== "failed"; ) {
      const end = bytes.indexOf(newline, start) + 1 || bytes.length;
      if (this.state === "playing") replies.push(...this.feed(bytes.subarray(start, end)));
      else this.state = "surplus";
      start = end;
      if (!this.hasNextGame()) continue;
      this.earlier.push([this.endGame(), seconds - this.gameStart]);
      this.gameStart = seconds;
      replies.push(...this.beginGame());
    }
    return Uint8Array.from(replies);
  }

  /** Takes a piece of the program's standard error. */
  note(text: string): void {
    this.tell();
    this.listener?.errors?.(this.earlier.length, text);
  }

  /** An outcome for each game that the program began. Frees the judge. */
  finish(run: Run, limits: Limits = { timeLimit: Number.POSITIVE_INFINITY }): Outcome[] {
    const { earlier } = this;
    if (run.end === "exit") this.referee.close();
    const last = this.endGame();
    const judged = (report: RefereeReport, own: Run): Outcome => {
      const [verdict, cause] = decide(report, own, limits);
      const { end: _end, ...usage } = own;
      return { verdict, cause, warning: report.warning, score: report.score, ...usage };
    };
    const won = (seconds: number): Run => ({ end: "exit", seconds, peakBytes: run.peakBytes });
    const outcomes = earlier.map(([report, seconds]) => judged(report, won(seconds)));
    const seconds = run.seconds - this.gameStart;
    if (this.state === "surplus") return [...outcomes, judged(last, won(seconds))];
    // A program may leave a series between two games. Another run plays the rest.
    if (earlier.length > 0 && !this.heard && run.end === "exit" && run.exit?.status === 0) return outcomes;
    return [...outcomes, judged(last, { ...run, seconds })];
  }

  /** Frees the judge of a run that was abandoned. */
  close(): void {
    if (!this.referee.isDeleted()) this.referee.delete();
  }

  private hasNextGame(): boolean {
    return this.state === "won" && this.earlier.length + 1 < this.spec.inputs.length;
  }

  private beginGame(): Uint8Array {
    this.referee = this.kind.openJudge(this.spec.inputs[this.earlier.length] ?? "");
    const opening = encoder.encode(this.referee.open(this.spec.strict, this.listener !== undefined));
    this.heard = false;
    this.state = this.referee.decided() ? "won" : "playing";
    if (this.listener?.live) this.tell();
    return opening;
  }

  private endGame(): RefereeReport {
    this.tell();
    const report = this.referee.report();
    this.close();
    return report;
  }

  private feed(bytes: Uint8Array): Uint8Array {
    const { referee } = this;
    let replies = referee.feedBytes(bytes);
    this.heard = true;
    this.untold += bytes.length + replies.length;
    const due = this.listener?.live || this.untold > transcriptPiece;
    if (!due && !referee.decided()) return replies;
    // The calls below may move the engine's memory.
    replies = replies.slice();
    if (due) this.tell();
    if (referee.decided()) this.state = referee.report().outcome?.fault ? "failed" : "won";
    return replies;
  }

  private tell(): void {
    this.untold = 0;
    const text = this.listener && this.referee.takeTranscript();
    if (text) this.listener?.lines(this.earlier.length, text);
  }
}
