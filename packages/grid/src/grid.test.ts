import { Random } from "@clanmelee/engine/random";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { findPath, generateMaze, Grid, moveAt, PathFinder, recordMove, step, timelineOf, turn } from "./index.ts";

const side = fc.integer({ min: 1, max: 8 }).map((rooms) => 2 * rooms + 1);
const mazes = fc.tuple(side, side, fc.integer(), fc.constantFrom(0, 0.3, 1)).map(([width, height, seed, openness]) => {
  const grid = new Grid({ width, height });
  return { grid, openness, walls: generateMaze(grid, new Random([seed, 1, 2, 3]), openness) };
});

test("a maze has a closed rim and connected floor, with loops only if it is opened up", async () => {
  await fc.assert(
    fc.asyncProperty(mazes, async ({ grid, walls, openness }) => {
      const floor = [...walls.keys()].filter((cell) => !walls[cell]);
      const finder = new PathFinder(grid);
      finder.search(grid.width + 1, (cell) => !walls[cell]);
      expect(Array.from(finder.reached.toSorted())).toEqual(floor);
      expect(floor.filter((cell) => grid.neighbours(cell).length < 4)).toEqual([]);
      const rooms = (grid.width >> 1) * (grid.height >> 1);
      const pillars = ((grid.width >> 1) - 1) * ((grid.height >> 1) - 1);
      if (openness === 0) expect(floor).toHaveLength(2 * rooms - 1);
      if (openness === 1) expect(floor).toHaveLength((grid.width - 2) * (grid.height - 2) - pillars);
    }),
  );
});

test("a path keeps to the floor, and is as short as repeated relaxing finds", async () => {
  await fc.assert(
    fc.asyncProperty(mazes, async ({ grid, walls }) => {
      const goal = grid.cells - grid.width - 2;
      const distances = [...walls].map((_, cell) => (cell === goal ? 0 : Infinity));
      for (let before = ""; before !== distances.join();) {
        before = distances.join();
        for (const cell of walls.keys()) {
          if (walls[cell]) continue;
          for (const next of grid.neighbours(cell)) distances[cell] = Math.min(distances[cell], distances[next] + 1);
        }
      }
      let at = { x: 1, y: 1 };
      const path = findPath(
        grid,
        at,
        (square) => grid.cellAt(square) === goal,
        (square) => !walls[grid.cellAt(square)],
      );
      expect(path).toHaveLength(distances[grid.cellAt(at)]);
      for (const direction of path) expect(walls[grid.cellAt((at = step(at, direction)))]).toBe(0);
      expect(grid.cellAt(at)).toBe(goal);
    }),
    { numRuns: 30 },
  );
});

test("a search does not wrap round the edge, start off the map, or mind another search inside it", () => {
  const map = { width: 3, height: 2 };
  const isLeft = ({ x }) => x === 0;
  expect(findPath(map, { x: 2, y: 0 }, isLeft, ({ x }) => x !== 1)).toBeUndefined();
  expect(findPath(map, { x: 3, y: 0 }, isLeft, () => true)).toBeUndefined();
  const canGoLeft = (square) => findPath(map, square, isLeft, () => true) !== undefined;
  expect(findPath(map, { x: 2, y: 0 }, isLeft, canGoLeft)).toEqual(["left", "left"]);
  expect([1, 2, -1].map((quarters) => turn("up", quarters))).toEqual(["right", "down", "left"]);
});

test("a step that is no direction, and a goal that is no function, are refused", () => {
  const square = { x: 0, y: 0 };
  expect(() => step(square, "wait")).toThrow('step needs "up", "right", "down" or "left", and not "wait".');
  expect(() => findPath({ width: 1, height: 1 }, square, square, () => true)).toThrow("findPath needs two functions");
  expect(() => findPath(["."], square, Boolean, Boolean)).toThrow("the whole situation or maze first");
  expect(() => findPath({ width: 1, height: 1 }, [0, 0], Boolean, Boolean)).toThrow("and then a square");
});

test("a timeline gives the state at any position, in any order", async () => {
  const moves = [1, 10, 100];
  const rules = { moves, advance: (state, move) => (state.sum += move), copy: (state) => ({ ...state }) };
  const played = fc.array(fc.constantFrom(...moves), { minLength: 200, maxLength: 200 });
  await fc.assert(
    fc.asyncProperty(played, fc.array(fc.nat(200)), async (list, positions) => {
      const stateAt = timelineOf(rules, { sum: 0 }, list.map((move) => recordMove(moves, move)).join(""));
      for (const position of positions) {
        expect(stateAt(position).sum).toBe(list.slice(0, position).reduce((sum, move) => sum + move, 0));
      }
    }),
  );
  expect([moveAt(moves, "d", 0), moveAt(moves, "?", 0), moveAt(moves, "a", 1)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
