// Short messages over the page, and announcements for a screen reader.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

export interface Notice {
  /** A function, so that it follows a change of language. */
  text: () => string;
  tone?: "good" | "warn" | "bad";
  action?: { label: () => string; run: () => void };
  /** A new notice replaces the one on the same topic. */
  topic?: string;
  /** Stays until dismissed. */
  lasting?: boolean;
}

export const notices = signal<Notice[]>([]);
export const announcement = signal("");

const readingMilliseconds = 7000;

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((each) => each !== notice);
}

export function notify(notice: Notice): void {
  notices.value = [...notices.peek().filter(({ topic }) => topic !== notice.topic), notice];
  if (!notice.lasting) setTimeout(() => dismiss(notice), readingMilliseconds);
}

/** Says a move's result to a screen reader, also when it equals the last one. */
export function announce(text: string): void {
  announcement.value = announcement.peek() === text ? `${text}\u00a0` : text;
}

/** Announces a text when it appears, and again whenever `occasion` changes; by default, whenever the text does. */
export function useAnnouncement(text: string | false | undefined, occasion: unknown = text): void {
  useEffect(() => void (text && announce(text)), [Boolean(text), occasion]);
}
