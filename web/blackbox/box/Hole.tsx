import type { BlackboxHole } from "../../../wasm/api/blackbox/types.ts";
import { sameHole } from "./geometry.ts";

export interface HoleSigns {
  entry?: BlackboxHole | undefined;
  exit?: BlackboxHole | undefined;
  /** The hole that a hint points at. */
  advised?: BlackboxHole | undefined;
  /** Earlier throws' numbers at both of their ends, the latest first. */
  tags?: (BlackboxHole & { number: number; way: "in" | "out" })[];
  /** Changes with each throw, to start the animation again. */
  serial?: number;
}

export function Arrow({ side, way }: { side: number; way: "in" | "out" | "both" }) {
  return (
    <svg class={`bb-arrow ${way}`} viewBox="-12 -12 24 24" aria-hidden="true">
      <circle r="11" />
      <path
        transform={`rotate(${side * 90 + (way === "in" ? 90 : 270)})`}
        d={`M0 6V-6M-4-2l4-4 4 4${way === "both" ? "M-4 2l4 4 4-4" : ""}`}
      />
    </svg>
  );
}

export function HoleFace({ hole, signs }: { hole: BlackboxHole; signs: HoleSigns }) {
  const [enters, leaves] = [sameHole(signs.entry, hole), sameHole(signs.exit, hole)];
  const towardsInside = { rotate: `${(hole.side - 1) * 90}deg` };
  const tag = !enters && !leaves && signs.tags?.find((each) => sameHole(each, hole));
  return (
    <span class={`bb-hole ${sameHole(signs.advised, hole) ? "advised" : ""}`} aria-hidden="true">
      <span class="bb-number" data-text={hole.hole} />
      {(enters || leaves) && (
        <Arrow key={signs.serial} side={hole.side} way={enters && leaves ? "both" : enters ? "in" : "out"} />
      )}
      {enters && <span key={`in${signs.serial}`} class="bb-pellet" style={towardsInside} />}
      {leaves && <span key={`out${signs.serial}`} class="bb-pellet out" style={towardsInside} />}
      {tag && <span class={`bb-tag ${tag.way}`} data-text={tag.number} />}
    </span>
  );
}
