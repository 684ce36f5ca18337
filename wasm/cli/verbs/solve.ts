// Our solver as a contest program.
import { readSync, writeSync } from "node:fs";
import type { Command } from "commander";
import { assemble, borrow, type GameName } from "../../api/internal.ts";
import { cannotRead, cannotWrite } from "../common/files.ts";
import { addOptions, problems } from "../common/options.ts";

/** Blocking calls, since a round trip through the event loop costs more than most moves. */
function transfer(call: () => number): number {
  for (;;) {
    try {
      return call();
    } catch (error) {
      const { code, syscall } = error as NodeJS.ErrnoException;
      if (code === "EOF" || code === "EPIPE" || code === "ECONNRESET") return 0;
      if (code !== "EAGAIN")
        throw syscall === "write" ? cannotWrite("stdout", error) : cannotRead("stdin", error);
      // The other side made the pipe non-blocking.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 0.1);
    }
  }
}

function send(lines: Uint8Array): void {
  for (let sent = 0; sent < lines.length; ) {
    const written = transfer(() => writeSync(1, lines, sent));
    if (written === 0) return;
    sent += written;
  }
}

async function play(game: GameName, options: object): Promise<void> {
  const { kinds } = await assemble([game]);
  // A game may have a book to fetch, which it chooses by the rules among the options.
  await kinds[game].prepare?.(options as never);
  const buffer = new Uint8Array(1 << 16);
  borrow(kinds[game].openPlayer(options), (player) => {
    send(Buffer.from(player.open()));
    while (!player.finished()) {
      const length = transfer(() => readSync(0, buffer));
      if (length === 0) return send(Buffer.from(player.close()));
      send(player.feedBytes(buffer.subarray(0, length)));
    }
  });
}

export function addSolve(program: Command): void {
  const example = (game: string) => `\nExample:\n  querybox judge ${game} -- querybox solve ${game}`;
  const solve = program
    .command("solve")
    .description("play as a contest program on standard input and output")
    .addHelpText("after", example("collatz"));
  for (const { game, solve: verb } of problems.values()) {
    addOptions(solve.command(game), verb.options)
      .description(verb.description)
      .addHelpText("after", example(game))
      .action((options) => play(game, verb.player(options as never)));
  }
}
