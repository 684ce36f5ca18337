// A program on the judge's own thread: one in the page's sandbox, or a JavaScript function.
import { type ErrorData, failure } from "./error.ts";
import type { Verdict } from "./game.ts";
import type { GameKind } from "./kind.ts";
import { Session } from "./session.ts";
import { mostUnreadBytes, type Outcome, type Run } from "./verdict.ts";

/** Thrown through a program on the judge's thread, as a runner would end its process. */
export class Stop extends Error {
  constructor(readonly end: Run["end"]) {
    super(end);
  }
}

/** The streams of a program on the judge's thread. Nothing can block, so a deadlock is known at once. */
export class DirectPipes {
  private readonly chunks: Uint8Array[];
  private next = 0;
  private unread: number;

  constructor(
    private readonly session: Session,
    private readonly mostUnread = mostUnreadBytes,
  ) {
    this.unread = session.opening.length;
    this.chunks = this.unread > 0 ? [session.opening] : [];
  }

  write(bytes: Uint8Array): void {
    const replies = this.session.hear(bytes);
    if (replies.length > 0) this.chunks.push(replies.slice());
    this.unread += replies.length;
    if (this.session.state === "failed") throw new Stop("fault");
    if (this.unread > this.mostUnread) throw new Stop("unread");
  }

  /** Up to `most` bytes. None means the end of input, which follows a win. */
  read(most: number): Uint8Array {
    const chunk = this.chunks[this.next];
    if (!chunk && this.session.state !== "won") throw new Stop("deadlock");
    if (!chunk) return new Uint8Array(0);
    this.unread -= Math.min(most, chunk.length);
    if (chunk.length > most) this.chunks[this.next] = chunk.subarray(most);
    else if (++this.next * 2 >= this.chunks.length) this.next -= this.chunks.splice(0, this.next).length;
    return chunk.length > most ? chunk.subarray(0, most) : chunk;
  }
}

/** A player's two pipes. */
export interface Pipes {
  /** The judge's next line. */
  read(): string;
  /** Sends a line; the line end is added. */
  write(line: string): void;
}

/** Plays one game through the contest protocol, and returns when it is over. */
export type ScriptedPlayer = (pipes: Pipes) => void | Promise<void>;

export interface Judgement {
  verdict: Verdict;
  /** Why the player was rejected. */
  fault?: ErrorData;
  /** Throws, guesses or tokens. */
  score: number;
  /** The dialogue in the `.interaction` format. */
  transcript: string;
}

/** The transport of a player written in JavaScript. An exception of the player's own is passed on. */
export async function judgePlayer(
  kind: Pick<GameKind, "name" | "openJudge">,
  input: string,
  player: ScriptedPlayer,
): Promise<Judgement> {
  let transcript = "";
  const lines = (_game: number, text: string) => {
    transcript += text;
  };
  const session = new Session(kind, { game: kind.name, inputs: [input], strict: false }, { lines });
  const pipes = new DirectPipes(session, Number.POSITIVE_INFINITY);
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  let waiting: string[] = [];
  let end: Run["end"] = "exit";
  try {
    await player({
      read() {
        if (waiting.length === 0) waiting = decoder.decode(pipes.read(Infinity)).split("\n").slice(0, -1);
        if (waiting.length === 0) throw new Stop("deadlock");
        return waiting.shift() as string;
      },
      write: (line) => pipes.write(encoder.encode(`${line}\n`)),
    });
  } catch (error) {
    if (!(error instanceof Stop)) session.close();
    if (!(error instanceof Stop)) throw error;
    end = error.end;
  }
  const [{ verdict, cause, score }] = session.finish({ end, seconds: 0 }) as [Outcome];
  const idle = failure("nothing-to-read", "The player waits for a line, but the judge has nothing to say.");
  const fault = cause.kind === "judge" ? cause.fault : cause.kind === "deadlock" && idle.toJSON();
  return { verdict, ...(fault && { fault }), score, transcript };
}
