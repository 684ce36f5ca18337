// The box as a thing: a display for the last throws, and under it the drawing, which pans, zooms and takes presses.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { BlackboxHole, BlackboxMark, BlackboxPlace } from "../../../../wasm/games/blackbox/index.ts";
import { placeOf } from "../../../../wasm/games/blackbox/index.ts";
import { Button } from "../../../kit/controls.tsx";
import { useKeys } from "../../../kit/keys.ts";
import { text } from "../text.ts";
import { Cursor, type CursorState } from "./Cursor.tsx";
import { Drawing, type Picture } from "./Drawing.tsx";
import { pans, placeAt } from "./frame.ts";
import { holeAt, placeOfHole } from "./geometry.ts";
import { Edges, Overview } from "./Overview.tsx";
import { useView } from "./use-view.ts";
import "./box.css";

const zoomStep = 1.4;

export interface Handling {
  /** The box as rows, as a screen reader should hear it. */
  cells: string[];
  onHole(hole: BlackboxHole): void;
  /** With no `cell`, the next one in turn. */
  onCell(place: BlackboxPlace, cell?: BlackboxMark["cell"]): void;
}

interface DeviceProps extends Picture {
  /** Without it the box is only looked at, and starts whole. */
  handling?: Handling;
  /** The display's contents. */
  children: ComponentChildren;
  /** For the top left corner: the deflectors marked, and all of them. */
  tally?: [number, number] | undefined;
  /** A button for the top right corner. */
  corner?: ComponentChildren;
}

export function Device({ handling, children, tally, corner, ...picture }: DeviceProps) {
  const t = text.value;
  const { size, scene, signs } = picture;
  const view = useView(size, Boolean(handling));
  const { frame } = view;
  const panning = frame.side > 0 && pans(frame);
  const hovered = useSignal<BlackboxPlace | undefined>(undefined);
  const [moved, setMoved] = useState<CursorState & { size: number }>();
  const cursor = moved?.size === size ? moved : { row: 0, column: 1 };

  const zoomIn = () => view.zoomBy(zoomStep);
  const zoomOut = () => view.zoomBy(1 / zoomStep);
  useKeys({ "+": view.zooms && zoomIn, "=": view.zooms && zoomIn, "-": view.zooms && zoomOut });

  // The cursor, and so the view, go to what a hint points at: a person who cannot see the ring finds it there.
  const spot = handling && scene.spots?.[0];
  const pointed =
    spot !== undefined ? placeOf(spot, size) : signs.advised && placeOfHole(signs.advised, size);
  useEffect(() => {
    const focused = Boolean(view.room.current?.querySelector(".bb-cursor :focus"));
    if (pointed) moveCursor({ ...pointed, focused });
  }, [pointed?.row, pointed?.column]);

  function press(place: BlackboxPlace, cell?: BlackboxMark["cell"]) {
    const hole = holeAt(place, size);
    if (!hole) handling?.onCell(place, cell);
    else if (!cell) handling?.onHole(hole);
  }
  function placeUnder({ currentTarget, clientX, clientY }: MouseEvent) {
    const { left, top } = (currentTarget as Element).getBoundingClientRect();
    return placeAt(frame, [clientX - left, clientY - top]);
  }
  function click(event: MouseEvent, cell?: BlackboxMark["cell"]) {
    const place = placeUnder(event);
    if (!place) return;
    event.preventDefault();
    setMoved({ ...place, size, focused: true });
    press(place, cell);
  }
  function hover(event: PointerEvent) {
    const idleMouse = event.type === "pointermove" && event.pointerType === "mouse" && event.buttons === 0;
    const [place, before] = [idleMouse ? placeUnder(event) : undefined, hovered.peek()];
    if (place?.row !== before?.row || place?.column !== before?.column) hovered.value = place;
  }
  function moveCursor(to: CursorState) {
    if (to !== cursor) setMoved({ ...to, size });
    view.show(to);
  }
  const pointing = handling && {
    onClick: (event: MouseEvent) => click(event),
    onContextMenu: (event: MouseEvent) => click(event, "."),
    onPointerMove: hover,
    onPointerLeave: hover,
  };

  const zoomButtons = view.zooms && (
    <div class="bb-zoom">
      <Button label={t.zoomOut} icon="minus" iconOnly look="quiet" disabled={!panning} onClick={zoomOut} />
      <Button
        label={t.zoomIn}
        icon="plus"
        iconOnly
        look="quiet"
        disabled={!view.canZoomIn}
        onClick={zoomIn}
      />
    </div>
  );
  const [side, extent] = [`${frame.side}px`, `${size * frame.cell + 2 * frame.rail}px`];
  return (
    <div class={`bb-device ${handling ? "handled" : ""}`}>
      <div class="bb-display">
        <div class="bb-readout">{children}</div>
        {panning && <Overview frame={frame} signs={signs} onCentre={view.centreOn} />}
      </div>
      <div ref={view.room} class="bb-room">
        <div class="bb-window" style={{ "--rail": `${frame.rail}px`, width: side, height: side }}>
          <div
            ref={view.scroller}
            class={`bb-view ${panning ? "pans" : ""}`}
            tabIndex={panning && !handling ? 0 : undefined}
          >
            {/* The browser scrolls this empty extent, and the drawing follows it while staying in place. */}
            <div style={{ width: extent, height: extent }}>
              {frame.side > 0 && (
                <div class="bb-fixed" style={{ width: side, height: side }}>
                  <div {...pointing}>
                    <Drawing {...picture} frame={frame} hovered={hovered} />
                  </div>
                  {handling && (
                    <Cursor
                      frame={frame}
                      at={cursor}
                      cells={handling.cells}
                      signs={signs}
                      onMove={moveCursor}
                      onPress={(cell) => press(cursor, cell)}
                    />
                  )}
                </div>
              )}
            </div>
          </div>
          {panning && <Edges frame={frame} />}
          {tally && (
            <p class="bb-tally" title={t.tally(...tally)}>
              <span class="visually-hidden">{t.tally(...tally)}</span>
              <span aria-hidden="true">{tally.join("/\u200b")}</span>
            </p>
          )}
          {corner && <div class="bb-corner">{corner}</div>}
          {zoomButtons}
        </div>
      </div>
    </div>
  );
}
