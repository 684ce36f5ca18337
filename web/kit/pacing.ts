// Ways to keep each of the page's tasks short, so that a tap is heard at once while a solver takes the other cores.
import { signal } from "@preact/signals";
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

export const nextFrame = () => new Promise<void>((resume) => afterFrame(resume));

let growing = 0;

/** Resolves once the screen is whole. Work that nobody asked for should wait for it, as a worker's start takes every core. */
export async function screenBuilt(): Promise<void> {
  // A board measures its room for a frame or two before it starts to grow.
  for (let quietFrames = 0; quietFrames < 4; quietFrames = growing > 0 ? 0 : quietFrames + 1) {
    await nextFrame();
  }
}

/** How many of `total` things to draw by now: `step` at first, and as many more after each frame. */
export function useGrowth(total: number, step: number): number {
  const [drawn, setDrawn] = useState(0);
  const shown = Math.min(drawn + step, total);
  useEffect(() => {
    if (shown === total) return setDrawn(shown);
    growing++;
    const cancel = afterFrame(() => setDrawn(shown));
    return () => {
      growing--;
      cancel();
    };
  }, [shown, shown === total]);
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

const constant = signal(0);

/** Preact skips a component whose props are as before, if it reads a signal. This is for one that needs none. */
export function skipWhenUnchanged(): void {
  void constant.value;
}
