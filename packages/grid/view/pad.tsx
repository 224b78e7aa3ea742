import type { ReactNode } from "react";
import { DIRECTIONS, type Direction } from "../src/index.ts";
import type { KeyAction } from "./use-keys.ts";

export const ARROWS: Record<Direction, string> = { up: "↑", right: "→", down: "↓", left: "←" };

interface ButtonProps {
  action: KeyAction;
  label?: string;
  className?: string;
  disabled?: boolean;
  children: ReactNode;
}

/** Acts like a key: it can be held, and a pointer does not give it the focus, which would take Enter from the game. */
export function PadButton({ action, label, ...button }: ButtonProps): ReactNode {
  const release = (): void => action.release?.();
  return (
    <button
      type="button"
      aria-label={label}
      onPointerDown={() => !button.disabled && action.press()}
      onPointerUp={release}
      onPointerLeave={release}
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
      onClick={({ detail: pointerClicks }) => {
        if (pointerClicks > 0) return;
        action.press();
        release();
      }}
      {...button}
    />
  );
}

interface PadProps {
  /** Begins each button's name, as in "Move up". */
  verb: string;
  actionFor: (direction: Direction) => KeyAction;
  /** A button for the middle. */
  children?: ReactNode;
}

export function DirectionPad({ verb, actionFor, children }: PadProps): ReactNode {
  return (
    <div className="direction-pad" role="group" aria-label={verb}>
      {DIRECTIONS.map((direction) => (
        <PadButton key={direction} className={direction} label={`${verb} ${direction}`} action={actionFor(direction)}>
          {ARROWS[direction]}
        </PadButton>
      ))}
      {children}
    </div>
  );
}
