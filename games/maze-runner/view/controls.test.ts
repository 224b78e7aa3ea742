import type { KeyAction } from "@clanmelee/grid/view";
import { afterAll, expect, test, vi } from "vitest";
import { Controls } from "./controls.ts";

vi.useFakeTimers();
afterAll(() => vi.useRealTimers());

/** A letter taps its key, a capital holds it down, `-` and a letter lets it go, and a dot is a tick. */
function movesFor(script: string, blocked?: string): string {
  const { keys, steering } = new Controls();
  const moves: string[] = [];
  for (const word of script.split(" ")) {
    const key = keys[word.at(-1)!.toLowerCase()] as KeyAction;
    if (word === ".") {
      vi.advanceTimersByTime(200);
      moves.push(steering.take((direction) => direction !== blocked) ?? "wait");
      continue;
    }
    if (!word.startsWith("-")) key.press();
    if (word === word.toLowerCase()) key.release?.();
  }
  return moves.join(", ");
}

test.each([
  ["w . d . s . a . .", "up, right, down, left, wait"],
  ["D . . -d .", "right, right, wait"],
  ["x d . d .", "fire right, right"],
  ["X d . w . -x w .", "fire right, fire up, up"],
  ["D . X . -x .", "right, fire right, right"],
  ["x x d .", "right"],
  ["d t x s . . .", "right, toggle, fire down"],
])("the keys %s give %s", (script, moves) => {
  expect(movesFor(script)).toBe(moves);
});

test("a turn that is held early waits for its opening", () => {
  expect(movesFor("D . S . .", "down")).toBe("right, down, right");
  expect(movesFor("D . S . .")).toBe("right, down, down");
});
