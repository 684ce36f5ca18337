// A box as one SVG drawing. It takes no input and knows no rules.
import type { ReadonlySignal } from "@preact/signals";
import type { BlackboxPlace } from "../../../../wasm/games/blackbox/index.ts";
import { type Frame, innerSide, middleOf, rectOf } from "./frame.ts";
import { holeAt } from "./geometry.ts";
import { Inside, type Scene } from "./Inside.tsx";
import { Rails, radiusOf } from "./Rails.tsx";
import { type HoleSigns, shownColour } from "./signs.ts";
import "./drawing.css";

export interface Picture {
  size: number;
  /** What the picture shows, for a screen reader. */
  label: string;
  scene: Scene;
  signs: HoleSigns;
  /** Milliseconds that a throw's animation takes. */
  pace: number;
}

type Hovered = ReadonlySignal<BlackboxPlace | undefined>;

/** Lights the cell under the mouse, or the hole under it with its row or column. */
function Hover({ frame, hovered }: { frame: Frame; hovered: Hovered }) {
  const place = hovered.value;
  if (!place) return null;
  const rect = rectOf(frame, place);
  const hole = holeAt(place, frame.size);
  if (!hole) return <rect class="bb-hover" {...rect} rx={frame.cell / 8} />;
  const [cx, cy] = middleOf(frame, place);
  const inner = innerSide(frame);
  const lane = hole.side % 2 === 1 ? { y: frame.rail, height: inner } : { x: frame.rail, width: inner };
  return (
    <>
      <rect class="bb-hover" {...rect} {...lane} rx={frame.cell / 8} />
      <circle class="bb-hover" cx={cx} cy={cy} r={radiusOf(frame)} />
    </>
  );
}

export function Drawing({ frame, hovered, ...picture }: Picture & { frame: Frame; hovered?: Hovered }) {
  const { size, label, scene, signs, pace } = picture;
  const { side, rail, cell, x, y } = frame;
  return (
    <svg
      class={`bb-drawing ${scene.pencil ? "pencil" : ""}`}
      role="img"
      aria-label={label}
      width={side}
      height={side}
      viewBox={`0 0 ${side} ${side}`}
      style={{ "--cell": cell, "--pace": `${pace}ms` }}
    >
      <g
        class={`bb-inside ${shownColour(signs)}`}
        transform={`translate(${rail - x} ${rail - y}) scale(${cell})`}
      >
        <Inside size={size} scene={scene} pace={pace} />
      </g>
      <Rails frame={frame} signs={signs} />
      {hovered && <Hover frame={frame} hovered={hovered} />}
    </svg>
  );
}

/** A small box for an explanation. */
export function Figure(picture: Picture) {
  const { size } = picture;
  const cell = Math.min(44, 190 / size);
  const rail = Math.max(20, Math.min(cell, 34));
  return (
    <div class="bb-figure">
      <Drawing {...picture} frame={{ size, side: size * cell + 2 * rail, rail, cell, x: 0, y: 0 }} />
    </div>
  );
}
