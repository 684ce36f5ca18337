// Where the keyboard and the view are.
import { reducedMotion } from "./settings.ts";

/** For when the control that had the focus has gone. */
export function focusScreen(): void {
  document.querySelector("main")?.focus({ preventScroll: true });
}

export function bringIntoView(element: Element | null): void {
  element?.scrollIntoView({ block: "nearest", behavior: reducedMotion.peek() ? "auto" : "smooth" });
}

/** The text of a paste that no field or dialog has a claim to; otherwise empty. */
export function loosePaste({ target, clipboardData, defaultPrevented }: ClipboardEvent): string {
  const inField = target instanceof Element && target.closest("input, textarea, dialog");
  return inField || defaultPrevented ? "" : (clipboardData?.getData("text") ?? "");
}
