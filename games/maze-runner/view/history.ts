import { moveAt, recordMove, timelineOf } from "@clanmelee/grid";
import type { Move } from "@clanmelee/sdk/maze-runner";
import type { Run } from "../src/rules/run.ts";
import { advance, MOVES, rules } from "../src/rules/tick.ts";

/** A person's run, with its past. Each change gives a new value. */
export interface History {
  start: Run;
  run: Run;
  /** It goes on past `run.ticks` with the moves that can be redone. */
  recording: string;
  hasUndone: boolean;
}

export const begin = (start: Run): History => ({ start, run: start, recording: "", hasUndone: false });

export function play(history: History, move: Move): History {
  if (history.run.ending) return history;
  const run = history.run.copy();
  advance(run, move);
  return { ...history, run, recording: history.recording.slice(0, history.run.ticks) + recordMove(MOVES, move) };
}

function seek(history: History, position: number): History {
  if (position === history.run.ticks) return history;
  return { ...history, run: timelineOf(rules, history.start, history.recording)(position), hasUndone: true };
}

const waitsAt = ({ recording }: History, position: number): boolean => moveAt(MOVES, recording, position) === "wait";

/** Goes back to just before the last move that was not a wait. */
export function undo(history: History): History {
  let position = history.run.ticks - 1;
  while (waitsAt(history, position)) position--;
  return seek(history, Math.max(0, position));
}

/** Plays the next move again, with the waits that followed it. */
export function redo(history: History): History {
  let position = history.run.ticks + 1;
  while (waitsAt(history, position)) position++;
  return seek(history, Math.min(history.recording.length, position));
}
