import { deriveState } from "@clanmelee/engine";
import { Runner, step, fire, type Direction, type Maze, type Move } from "@clanmelee/sdk/maze-runner";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DIFFICULTIES } from "./difficulty.ts";
import { layOut } from "./index.ts";
import { playOut } from "../rules/test-runs.ts";

const randomStates = fc.noShrink(fc.uuid()).map((seed) => deriveState(seed));

/** Plans once for each life, and uses only the sword. */
class Escaper extends Runner {
  name = "Escaper";
  lives = 0;
  path: Direction[] = [];

  nextMove(maze: Maze): Move {
    if (maze.me.lives !== this.lives) this.path = maze.pathTo(maze.exit, (at) => maze.tileAt(at) === "big-bomb")!;
    this.lives = maze.me.lives;
    return maze.monsterAt(step(maze.me, this.path[0])) ? fire(this.path[0]) : this.path.shift()!;
  }
}

describe.each(DIFFICULTIES)("%s", (difficulty) => {
  test("each of 1,000 mazes can be escaped in time, by the real rules", async () => {
    await fc.assert(
      fc.asyncProperty(
        randomStates,
        async (randomState) => playOut(new Escaper(), difficulty, randomState).run.ending === "escaped",
      ),
      { numRuns: 1000 },
    );
  });
});

test.each([
  ["easy", [21, 13, 60, 3, 3, 8]],
  ["medium", [33, 21, 75, 13, 12, 28]],
  ["hard", [49, 31, 120, 38, 38, 45]],
] as const)("%s sets size, time limit, monsters, bombs and coins to %j", async (difficulty, expected) => {
  await fc.assert(
    fc.asyncProperty(randomStates, async (randomState) => {
      const { width, height, ticksLeft, monsters, tiles } = layOut(difficulty, randomState);
      const count = (ending: string) => tiles.filter((tile) => tile.endsWith(ending)).length;
      expect([width, height, ticksLeft / 5, monsters.length, count("bomb"), count("coin")]).toEqual(expected);
      expect(new Set(monsters.map(({ x, y }) => tiles[y * width + x]))).toEqual(new Set(["floor"]));
    }),
  );
});

test("nothing hurts a player who stays at the start", async () => {
  const idler = { name: "Idler", nextMove: (): Move => "wait" };
  await fc.assert(
    fc.asyncProperty(randomStates, async (randomState) => {
      expect(playOut(idler, "hard", randomState).run.me).toMatchObject({ health: 100, lives: 3 });
    }),
    { numRuns: 30 },
  );
});
