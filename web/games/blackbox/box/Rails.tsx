// The four rails of holes, with the ends of the latest throws.
import { useMemo } from "preact/hooks";
import type { BlackboxHole } from "../../../../wasm/games/blackbox/index.ts";
import { type Frame, middleOf, pans } from "./frame.ts";
import { placeOfHole } from "./geometry.ts";
import { arrowOf, colourOf, type End, endsOf, type HoleSigns } from "./signs.ts";

/** Signs are drawn on a disc of this radius, and then scaled. */
const signRadius = 11;
/** In pixels. On a small hole a sign is larger than the hole, so that it can still be read. */
const smallestSign = 8;
const smallestNumberedHole = 7.4;
const smallestBadgedHole = 5;

export const radiusOf = ({ cell, rail }: Frame): number => Math.min(cell * 0.42, rail * 0.35);

const numberSize = (radius: number) => Math.max(9, Math.min(radius * 0.9, 18));

function Holes({ frame }: { frame: Frame }) {
  const radius = radiusOf(frame);
  const numbered = radius >= smallestNumberedHole;
  const holes = [1, 2, 3, 4].flatMap((side) =>
    Array.from({ length: frame.size }, (_, index) => {
      const [x, y] = middleOf(frame, placeOfHole({ side, hole: index + 1 }, frame.size));
      return { key: `${side} ${index}`, number: index + 1, x, y };
    }).filter(({ x, y }) => Math.min(x, y) > 0 && Math.max(x, y) < frame.side),
  );
  // Where the holes are too small for their numbers, every fifth gives way to its number, as on a ruler.
  const bores = holes.filter(({ number }) => numbered || number % 5 !== 0);
  const circle = `a${radius} ${radius} 0 1 0 0 ${2 * radius}a${radius} ${radius} 0 1 0 0 ${-2 * radius}`;
  return (
    <g class="bb-holes" font-size={numberSize(radius)}>
      <path d={bores.map(({ x, y }) => `M${x} ${y - radius}${circle}`).join("")} />
      {holes
        .filter(({ number }) => numbered || number % 5 === 0)
        .map(({ key, number, x, y }) => (
          <text key={key} x={x} y={y}>
            {number}
          </text>
        ))}
    </g>
  );
}

/** The hits, in a corner of the hole's square that faces away from the cells. */
function Badge({ end, scale }: { end: End; scale: number }) {
  const digits = end.shot.hits > 999 ? "999+" : String(end.shot.hits);
  const height = Math.max(13 / scale, 9.5);
  const width = height * Math.max(1, 0.35 + 0.48 * digits.length);
  const reach = 15 - height / 2;
  const x = (end.side === 4 ? -1 : 1) * (reach - (width - height) / 2);
  const y = end.side === 3 ? reach : -reach;
  return (
    <g class="bb-badge" transform={`translate(${x} ${y})`}>
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={height / 2} />
      <text font-size={height * 0.78}>{digits}</text>
    </g>
  );
}

interface SignProps {
  frame: Frame;
  end: End;
  current: boolean;
  coloured: boolean;
}

function Sign({ frame, end, current, coloured }: SignProps) {
  const radius = Math.max(radiusOf(frame), smallestSign);
  const scale = radius / signRadius;
  const inwards = `rotate(${(end.side - 1) * 90})`;
  return (
    <g
      class={`bb-sign ${end.way} ${current ? "current" : ""} ${coloured ? colourOf(end.shot.number) : ""}`}
      transform={`translate(${middleOf(frame, placeOfHole(end, frame.size))}) scale(${scale})`}
    >
      {current && (
        <g transform={inwards}>
          {end.way !== "out" && <circle class="bb-pellet" r="6" />}
          {end.way !== "in" && <circle class="bb-pellet out" r="6" />}
        </g>
      )}
      <g class="bb-face">
        <circle r={signRadius} />
        {current ? (
          <path {...arrowOf(end.side, end.way)} />
        ) : (
          <text font-size={numberSize(radius) / scale}>{end.hole}</text>
        )}
        {radiusOf(frame) >= smallestBadgedHole && <Badge end={end} scale={scale} />}
      </g>
    </g>
  );
}

function Ring({ frame, hole }: { frame: Frame; hole: BlackboxHole }) {
  const [cx, cy] = middleOf(frame, placeOfHole(hole, frame.size));
  return <circle class="bb-advised" cx={cx} cy={cy} r={Math.max(radiusOf(frame), smallestSign) + 3} />;
}

export function Rails({ frame, signs }: { frame: Frame; signs: HoleSigns }) {
  const { side, rail } = frame;
  const holes = useMemo(() => <Holes frame={frame} />, [frame]);
  const square = (x: number, y: number, length: number) => `M${x} ${y}h${length}v${length}h${-length}z`;
  const corners = [0, side - rail].flatMap((x) => [0, side - rail].map((y) => square(x, y, rail)));
  const covers = pans(frame);
  return (
    <>
      {covers && <path class="bb-cover" d={square(0, 0, side) + square(rail, rail, side - 2 * rail)} />}
      {holes}
      {endsOf(signs)
        .reverse()
        .map((end) => (
          <Sign
            key={`${end.side} ${end.hole} ${end.shot === signs.shown && signs.serial}`}
            frame={frame}
            end={end}
            current={end.shot === signs.shown}
            coloured={signs.earlier !== undefined}
          />
        ))}
      {signs.advised && <Ring frame={frame} hole={signs.advised} />}
      {covers && <path class="bb-cover" d={corners.join("")} />}
    </>
  );
}
