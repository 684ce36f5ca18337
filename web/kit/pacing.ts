// Ways to keep each of the page's tasks short, so that a tap is heard at once while a solver takes the other cores.
import { useEffect, useRef, useState } from "preact/hooks";

/** Runs `work` in a task of its own. Returns what cancels it, as an effect should. */
export function later(work: () => void, milliseconds = 0): () => void {
  const timer = setTimeout(work, milliseconds);
  return () => clearTimeout(timer);
}

/** The same, but not before the next frame is drawn. So nothing runs in a hidden tab. */
export function afterFrame(work: () => void, milliseconds = 0): () => void {
  let cancel = () => cancelAnimationFrame(frame);
  const frame = requestAnimationFrame(() => {
    cancel = later(work, milliseconds);
  });
  return () => cancel();
}

/** How many of `total` things to draw by now: `step` at first, and as many more after each frame. */
export function useGrowth(total: number, step: number): number {
  const [drawn, setDrawn] = useState(0);
  const shown = Math.min(drawn + step, total);
  useEffect(() => {
    if (shown < total) return afterFrame(() => setDrawn(shown));
    setDrawn(shown);
  }, [shown, shown < total]);
  return shown;
}

/** `value`, except that when `phase` changes, the new value waits for a task of its own. */
export function useLaterSwap<Value>(value: Value, phase: unknown): Value {
  const [settled, setSettled] = useState(phase);
  const shown = useRef(value);
  if (phase === settled) shown.current = value;
  useEffect(() => later(() => setSettled(phase)), [phase]);
  return shown.current;
}
