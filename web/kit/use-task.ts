import { useEffect, useRef, useState } from "preact/hooks";

export interface Task<Value> {
  /** The result, or the latest report while `running`. */
  value?: Value | undefined;
  error?: unknown;
  running: boolean;
}

type Work<Value> = (signal: AbortSignal, report: (sofar: Value) => void) => Promise<Value>;

/** Runs `work` whenever `inputs` change, and cancels the run before it. No stale result is ever returned. */
export function useTask<Value>(work: Work<Value> | false | undefined, inputs: unknown[]): Task<Value> {
  const key = [Boolean(work), ...inputs];
  const [latest, setLatest] = useState<{ key: unknown[]; task: Task<Value> }>();
  useEffect(() => {
    if (!work) return;
    const controller = new AbortController();
    const publish = (task: Task<Value>) => {
      if (!controller.signal.aborted) setLatest({ key, task });
    };
    work(controller.signal, (value) => publish({ value, running: true })).then(
      (value) => publish({ value, running: false }),
      (error) => publish({ error, running: false }),
    );
    return () => controller.abort();
  }, key);
  const current = latest?.key.every((input, index) => Object.is(input, key[index]));
  return latest && current ? latest.task : { running: Boolean(work) };
}

/** The value, or while there is none the last that there was, so that what shows it does not flicker. */
export function useLastValue<Value>(value: Value | undefined): Value | undefined {
  const last = useRef(value);
  last.current = value ?? last.current;
  return last.current;
}
