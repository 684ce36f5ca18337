// What the holes show of the throws.
import type { BlackboxHole, BlackboxThrow } from "../../../../wasm/games/blackbox/index.ts";
import { exitOf, sameHole } from "./geometry.ts";

export interface NumberedThrow extends BlackboxThrow {
  /** Among the game's throws, from 1. */
  number: number;
}

export interface HoleSigns {
  /** The throw on show. Its holes carry arrows. */
  shown?: NumberedThrow | undefined;
  /** Throws before it, the latest first. With them, each throw has a colour of its own. */
  earlier?: NumberedThrow[];
  /** The hole that a hint points at. */
  advised?: BlackboxHole | undefined;
  /** A change of it starts the animation again. */
  serial?: number;
}

/** One end of a throw. A ball that comes out where it went in has a single end. */
export interface End extends BlackboxHole {
  shot: NumberedThrow;
  way: "in" | "out" | "both";
}

/** The style sheet has this many colours, and so this many throws stay on the rails. */
export const throwColours = 6;

export const colourOf = (number: number): string => `bb-colour-${(number - 1) % throwColours}`;

/** The class that colours the throw on show. Throws have colours only where earlier ones stay on the rails. */
export const shownColour = ({ shown, earlier }: HoleSigns): string =>
  shown && earlier ? colourOf(shown.number) : "";

/** The ends on the rails. A hole that several throws have used shows the latest. */
export function endsOf({ shown, earlier = [] }: HoleSigns): End[] {
  const ends = [...(shown ? [shown] : []), ...earlier].flatMap((shot): End[] => {
    const [entry, exit] = [{ side: shot.side, hole: shot.hole }, exitOf(shot)];
    if (sameHole(entry, exit)) return [{ ...entry, shot, way: "both" }];
    return [
      { ...entry, shot, way: "in" },
      { ...exit, shot, way: "out" },
    ];
  });
  return ends.filter((end, index) => ends.findIndex((other) => sameHole(other, end)) === index);
}

/** An arrow 12 units long about the origin, and its turn for a side of the box. */
export function arrowOf(side: number, way: End["way"]) {
  return {
    d: `M0 6V-6M-4-2l4-4 4 4${way === "both" ? "M-4 2l4 4 4-4" : ""}`,
    transform: `rotate(${side * 90 + (way === "in" ? 90 : 270)})`,
  };
}
