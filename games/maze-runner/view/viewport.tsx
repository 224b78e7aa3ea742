import { DIRECTIONS, step, type Direction, type Position, type Size } from "@clanmelee/grid";
import { ARROWS } from "@clanmelee/grid/view";
import { useEffect, useRef, type PointerEvent, type ReactNode } from "react";

/** The share of the window by which a button scrolls it. */
const NUDGE = 0.4;

interface Props {
  size: Size;
  /** The window centres on this square whenever it changes. */
  focus: Position;
  children: ReactNode;
}

/** A window on a maze that may be larger. It scrolls by wheel, by dragging and by its buttons. */
export function Viewport({ size: { width, height }, focus: { x, y }, children }: Props): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = frame.current!;
    // It reports once at the start, and again whenever the window changes its size.
    const centring = new ResizeObserver(() =>
      element.scrollTo({
        left: ((x + 0.5) / width) * element.scrollWidth - element.clientWidth / 2,
        top: ((y + 0.5) / height) * element.scrollHeight - element.clientHeight / 2,
      }),
    );
    centring.observe(element);
    return () => centring.disconnect();
  }, [x, y, width, height]);

  function nudge(direction: Direction): void {
    const by = step({ x: 0, y: 0 }, direction);
    const { clientWidth, clientHeight } = frame.current!;
    frame.current!.scrollBy(by.x * clientWidth * NUDGE, by.y * clientHeight * NUDGE);
  }

  function drag({ pointerType, buttons, movementX, movementY }: PointerEvent): void {
    if (pointerType !== "mouse" || buttons !== 1) return;
    frame.current!.scrollBy({ left: -movementX, top: -movementY, behavior: "instant" });
  }

  return (
    <>
      <div className="maze-nudges" role="group" aria-label="Scroll the maze">
        <small className="muted">Scroll</small>
        {DIRECTIONS.map((direction) => (
          <button key={direction} aria-label={`Scroll ${direction}`} onClick={() => nudge(direction)}>
            {ARROWS[direction]}
          </button>
        ))}
      </div>
      <div ref={frame} className="maze-window" role="group" aria-label="Maze" tabIndex={0} onPointerMove={drag}>
        <div style={{ width: `calc(${width} * var(--square))` }}>{children}</div>
      </div>
    </>
  );
}
