// Signs of where the view is on a box too large for it.
import { type Frame, innerSide } from "./frame.ts";
import { exitOf, mouthOf, type Point } from "./geometry.ts";
import { type HoleSigns, shownColour } from "./signs.ts";

interface OverviewProps {
  frame: Frame;
  signs: HoleSigns;
  /** The point is in cells. */
  onCentre(point: Point): void;
}

/** The whole box with the part on view and both ends of the throw. A tap moves the view there. */
export function Overview({ frame, signs, onCentre }: OverviewProps) {
  const { size, cell, x, y } = frame;
  const shot = signs.shown;
  const margin = size / 7;
  const span = size + 2 * margin;
  const across = innerSide(frame) / cell;
  function move(event: PointerEvent) {
    const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
    const inCells = (pixels: number) => (pixels / width) * span - margin;
    if (event.buttons === 1) onCentre([inCells(event.clientX - left), inCells(event.clientY - top)]);
  }
  const ends = Object.entries(shot ? { exit: exitOf(shot), entry: shot } : {}).map(([end, hole]) => {
    const [cx, cy] = mouthOf(hole, size);
    return <circle key={end} class={end} cx={cx} cy={cy} r={span / 14} />;
  });
  return (
    <svg
      class={`bb-overview ${shownColour(signs)}`}
      viewBox={`${-margin} ${-margin} ${span} ${span}`}
      aria-hidden="true"
      onPointerDown={move}
      onPointerMove={move}
    >
      <rect width={size} height={size} />
      <rect class="view" x={x / cell} y={y / cell} width={across} height={across} />
      {ends}
    </svg>
  );
}

/** A shade with a chevron on each side where the box goes on. */
export function Edges({ frame }: { frame: Frame }) {
  const { size, cell, x, y } = frame;
  const hidden = size * cell - innerSide(frame);
  const beyond = { top: y, right: hidden - x, bottom: hidden - y, left: x };
  return Object.entries(beyond).map(
    ([side, pixels]) => pixels > 4 && <div key={side} class={`bb-edge ${side}`} />,
  );
}
