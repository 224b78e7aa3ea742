import { TABLE_SIZE, type Cell, type Table } from "@clanmelee/sdk/wwwordz";
import { useRef, useState, type PointerEvent, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { trace } from "../src/rules/trace.ts";
import { Board } from "./board.tsx";
import { afterDrag, afterPress, objectionTo } from "./spelling.ts";

/** In cells. A drag takes a cell only near its middle, so that a diagonal passes between the two beside it. */
const [DRAG_REACH, PRESS_REACH] = [0.4, 1];
const HINT = "Type a word, drag over its letters, or tap them.";

interface Props {
  table: Table;
  words: readonly string[];
  /** Where the solution may be known: other words are turned down at once. */
  solution?: readonly string[];
  onFind: (word: string) => void;
}

function cellUnder({ clientX, clientY, currentTarget }: PointerEvent, table: Table, reach: number): Cell | undefined {
  const { left, top, width } = currentTarget.getBoundingClientRect();
  const x = ((clientX - left) / width) * TABLE_SIZE - 0.5;
  const y = ((clientY - top) / width) * TABLE_SIZE - 0.5;
  const cell = table.cellAt(Math.round(y), Math.round(x));
  return cell && Math.hypot(x - cell.column, y - cell.row) <= reach ? cell : undefined;
}

/** The table, on which a person spells words by keyboard, mouse or touch. */
export function Finder({ table, words, solution, onFind }: Props): ReactNode {
  const [{ letters, path }, setSpelt] = useState({ letters: "", path: [] as readonly Cell[] });
  const [feedback, setFeedback] = useState({ text: HINT, tone: "muted" });
  const gesture = useRef<"press" | "drag">(undefined);

  const type = (text: string): void => setSpelt({ letters: text, path: trace(table, text) ?? [] });
  const follow = (cells: readonly Cell[]): void =>
    setSpelt({ letters: cells.map(({ letter }) => letter).join(""), path: cells });

  function add(): void {
    const unknown =
      solution?.includes(letters) === false ? `${letters.toUpperCase()} is not in the word list.` : undefined;
    const objection = objectionTo(letters, table, words) ?? unknown;
    setFeedback(
      objection ? { text: objection, tone: "bad" } : { text: `Added ${letters.toUpperCase()}.`, tone: "good" },
    );
    if (!objection) onFind(letters);
    type("");
  }

  function pick(cell: Cell): void {
    if (cell !== path.at(-1)) follow(afterPress(table, path, cell));
    else if (path.length > 1) add();
    else type("");
  }

  function press(event: PointerEvent): void {
    const cell = cellUnder(event, table, PRESS_REACH);
    if (!cell || !event.isPrimary || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    gesture.current = cell === path.at(-1) ? undefined : "press";
    pick(cell);
  }

  function drag(event: PointerEvent): void {
    const cell = gesture.current && event.isPrimary && cellUnder(event, table, DRAG_REACH);
    const next = cell ? afterDrag(table, path, cell) : path;
    if (next === path) return;
    gesture.current = "drag";
    // React would put this off, and the next event would then build on the path before.
    flushSync(() => follow(next));
  }

  function release({ isPrimary }: PointerEvent): void {
    if (!isPrimary) return;
    if (gesture.current === "drag") add();
    gesture.current = undefined;
  }

  return (
    <div className="word-finder">
      <Board
        table={table}
        path={path}
        onPick={pick}
        onPointerDown={press}
        onPointerMove={drag}
        onLostPointerCapture={release}
        // The focus stays in the field, so that typing can go on.
        onMouseDown={(event) => event.preventDefault()}
      />
      <form
        onSubmit={(event) => {
          event.preventDefault();
          add();
        }}
      >
        <input
          aria-label="Word"
          placeholder="Word"
          value={letters}
          onChange={({ target }) => type(target.value.toLowerCase().replaceAll(/[^a-z]/g, ""))}
          onKeyDown={({ key }) => key === "Escape" && type("")}
          maxLength={TABLE_SIZE ** 2}
          // On a phone, its keyboard would cover the table.
          autoFocus={!matchMedia("(pointer: coarse)").matches}
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="send"
        />
        <button className="primary">Add</button>
      </form>
      <p role="status" className={feedback.tone}>
        {feedback.text}
      </p>
    </div>
  );
}
