import { TABLE_SIZE, type Cell, type Table } from "@clanmelee/sdk/wwwordz";
import type { ComponentProps, ReactNode } from "react";
import "./style.css";

interface Props extends ComponentProps<"div"> {
  table: Table;
  path?: readonly Cell[];
  /** Makes the cells buttons, for keyboards and screen readers. Pointers are the caller's to follow. */
  onPick?: (cell: Cell) => void;
}

export function Board({ table, path = [], onPick, ...pointing }: Props): ReactNode {
  return (
    <div className="word-board" role="group" aria-label="Table" {...pointing}>
      <svg viewBox={`-0.5 -0.5 ${TABLE_SIZE} ${TABLE_SIZE}`} aria-hidden>
        <polyline points={path.map(({ row, column }) => `${column},${row}`).join(" ")} />
      </svg>
      {table.cells.map((cell, index) => {
        const className = `tile ${path.includes(cell) ? "taken" : ""} ${path[0] === cell ? "first" : ""}`;
        return onPick ? (
          <button
            key={index}
            type="button"
            className={className}
            aria-label={`${cell.letter}, row ${cell.row + 1}, column ${cell.column + 1}`}
            aria-pressed={path.includes(cell)}
            onClick={({ detail: pointerClicks }) => pointerClicks === 0 && onPick(cell)}
          >
            {cell.letter}
          </button>
        ) : (
          <span key={index} className={className}>
            {cell.letter}
          </span>
        );
      })}
    </div>
  );
}

export function CoveredBoard(): ReactNode {
  return (
    <div className="word-board" role="img" aria-label="The table is covered">
      {Array.from({ length: TABLE_SIZE ** 2 }, (_, index) => (
        <span key={index} className="tile covered" />
      ))}
    </div>
  );
}
