// The main thread's tasks, from a trace: by itself the browser reports only those of over 50 ms.

/** For the page, before it loads. No solver can run until there is a worker. */
export function markWorkers() {
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      performance.mark("worker");
    }
  };
}

/** In milliseconds. Tasks that end after the first worker starts are `solving`. */
function mainThreadTasks({ traceEvents }) {
  const marks = traceEvents.filter(({ name }) => name === "worker");
  const first = marks.toSorted((a, b) => a.ts - b.ts)[0];
  if (!first) throw new Error("The scene started no worker");
  return traceEvents
    .filter(({ name, tid, dur }) => name.endsWith("RunTask") && dur && tid === first.tid)
    .map(({ ts, dur, tdur = 0 }) => ({ wall: dur / 1000, cpu: tdur / 1000, solving: ts + dur > first.ts }));
}

/** Returns what stops the trace and gives the tasks of the tab that started a worker. */
export async function startTrace(browser, anyTab) {
  await browser.startTracing(anyTab, { categories: ["toplevel", "blink.user_timing"] });
  return async () => mainThreadTasks(JSON.parse(await browser.stopTracing()));
}
