import type { ReactNode } from "react";
import "./grid.css";

/** The side of the square that a sprite is drawn in. */
export const TILE = 32;

export interface Sprite {
  title: string;
  /** What it does. A sprite without this is left out of the legend. */
  about?: string;
  /** SVG elements. */
  art: ReactNode;
}

export type Sprites<Name extends string = string> = Readonly<Record<Name, Sprite>>;

/** A sprite outside the board. Text beside it must say what it is. */
export function Icon({ sprite, ground }: { sprite: Sprite; ground?: Sprite }): ReactNode {
  return (
    <svg className="sprite" viewBox={`0 0 ${TILE} ${TILE}`} aria-hidden>
      {ground?.art}
      {sprite.art}
    </svg>
  );
}
