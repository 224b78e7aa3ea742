import { memo, useId, type ReactNode } from "react";
import type { Position, Size } from "../src/index.ts";
import { TILE, type Sprites } from "./sprites.tsx";

/** Something that glides from square to square for as long as it keeps its id. Later ones are drawn on top. */
export interface Actor<Name extends string> extends Position {
  id: string | number;
  sprite: Name;
  className?: string;
}

interface Props<Name extends string> {
  size: Size;
  sprites: Sprites<Name>;
  /** What lies still on a cell, from the bottom up. Names have no spaces or commas. */
  tilesAt: (cell: number) => readonly Name[];
  actors: readonly Actor<Name>[];
  /** What the board shows, for a person who cannot see it. */
  label: string;
  /** Drawn on top, in units of which a square has `TILE`. */
  children?: ReactNode;
}

const Shapes = memo(function Shapes({ prefix, sprites }: { prefix: string; sprites: Sprites }): ReactNode {
  return (
    <defs>
      {Object.entries(sprites).map(([name, { art }]) => (
        <g key={name} id={prefix + name}>
          {art}
        </g>
      ))}
    </defs>
  );
});

// The tiles are one string so that a row which has not changed is not drawn again.
const Row = memo(function Row({ prefix, y, tiles }: { prefix: string; y: number; tiles: string }): ReactNode {
  return tiles
    .split(" ")
    .flatMap((stack, x) =>
      stack
        .split(",")
        .map((name) => name && <use key={`${x} ${name}`} href={`#${prefix}${name}`} x={x * TILE} y={y * TILE} />),
    );
});

export function Board<Name extends string>({
  size,
  sprites,
  tilesAt,
  actors,
  label,
  children,
}: Props<Name>): ReactNode {
  const prefix = useId();
  const { width, height } = size;
  const rowAt = (y: number): string => Array.from({ length: width }, (_, x) => tilesAt(y * width + x).join()).join(" ");
  return (
    <svg className="tile-board" viewBox={`0 0 ${width * TILE} ${height * TILE}`} role="img" aria-label={label}>
      <Shapes prefix={prefix} sprites={sprites} />
      {Array.from({ length: height }, (_, y) => (
        <Row key={y} prefix={prefix} y={y} tiles={rowAt(y)} />
      ))}
      {actors.map(({ id, sprite, x, y, className }) => (
        <g key={id} className="actor" style={{ translate: `${x * TILE}px ${y * TILE}px` }}>
          <use href={`#${prefix}${sprite}`} className={className} />
        </g>
      ))}
      {children}
    </svg>
  );
}
