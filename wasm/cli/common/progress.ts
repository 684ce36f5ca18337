// Long work at the terminal: a bar on standard error, and Ctrl-C that asks for the best so far.

export const interruptedStatus = 130;

/** `format` is that of cli-progress. Where there is no terminal, a `logged` bar is a line every few seconds. */
export async function progressBar(format: string, logged = false) {
  if (!process.stderr.isTTY && !logged) return undefined;
  const { SingleBar, Presets } = (await import("cli-progress")).default;
  // With the cursor and line wrapping left alone, Ctrl-C has nothing to restore.
  const look = { format, barsize: 24, clearOnComplete: true, linewrap: true };
  const bar = new SingleBar({ ...look, noTTYOutput: true, notTTYSchedule: 5000 }, Presets.shades_classic);
  return {
    show({ done = 0, total = 1, ...fields }: { done?: number; total?: number; [field: string]: unknown }) {
      if (!bar.isActive) bar.start(total, done, fields);
      bar.setTotal(total);
      bar.update(done, fields);
    },
    stop: () => bar.stop(),
  };
}

/** While `run` lasts, the first Ctrl-C aborts its signal instead of ending the command. */
export async function interruptible<Result>(run: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const interruption = new AbortController();
  const interrupt = () => interruption.abort();
  process.once("SIGINT", interrupt);
  return run(interruption.signal).finally(() => process.off("SIGINT", interrupt));
}
