import type { Move } from "@clanmelee/sdk/maze-runner";
import { drawMaze } from "@clanmelee/sdk/maze-runner/testing";
import { expect, test } from "vitest";
import { Run } from "../src/rules/run.ts";
import { begin, play, redo, undo } from "./history.ts";

const fresh = begin(new Run(drawMaze(["@$B.X", "....C"])));
const after = (...moves: Move[]) => moves.reduce(play, fresh);

test("undo takes back the last action with all that followed it, and redo plays it again", () => {
  const whole = after("right", "wait", "right", "wait", "wait");
  expect(whole.run.me.lives).toBe(2);
  expect(undo(whole).run).toEqual(after("right", "wait").run);
  expect(undo(undo(whole)).run).toEqual(fresh.run);
  expect(redo(redo(undo(undo(whole)))).run).toEqual(whole.run);
});

test("undo is remembered even after redo, unless there was nothing to undo", () => {
  expect(redo(undo(after("right"))).hasUndone).toBe(true);
  expect([undo(fresh).hasUndone, redo(after("right")).hasUndone]).toEqual([false, false]);
});

test("a new move drops what could have been redone", () => {
  const changed = play(undo(after("right", "right")), "down");
  expect(redo(changed).run).toEqual(after("right", "down").run);
});
