import { Random, type RandomState } from "@clanmelee/engine/random";
import { generateMaze, PathFinder, shuffled } from "@clanmelee/grid";
import { MONSTERS, newPlayer, RULES, type MazeData, type Monster, type Tile } from "@clanmelee/sdk/maze-runner";
import { RECIPES, type Difficulty } from "./difficulty.ts";

/** Monsters start this far away, so that none notices a player who is still at the start. */
const QUIET_STEPS = RULES.chaseSteps + 2;
/** Nothing lies right by the start, where it would be stepped on before it is seen. */
const BARE_STEPS = 2;

const listOf = <Name extends string>(counts: Record<Name, number>): Name[] =>
  (Object.keys(counts) as Name[]).flatMap((name) => Array<Name>(counts[name]).fill(name));

/** The exit is as far from the start as can be, and one shortest way to it has no big bomb. */
export function layOut(difficulty: Difficulty, randomState: RandomState): MazeData {
  const { width, height, seconds, openness, items, monsters: kinds } = RECIPES[difficulty];
  const random = new Random(randomState);
  const finder = new PathFinder({ width, height });
  const { grid, distances } = finder;
  const tiles = Array.from(generateMaze(grid, random, openness), (wall): Tile => (wall ? "wall" : "floor"));
  const start = { x: 1, y: 1 };
  finder.search(grid.cellAt(start), (cell) => tiles[cell] === "floor");
  const exit = finder.reached.at(-1)!;
  tiles[exit] = "exit";
  const way = new Set(finder.cellsTo(exit));

  const free = shuffled(finder.reached, random).filter((cell) => cell !== exit && distances[cell]! > BARE_STEPS);
  const take = (suits: (cell: number) => boolean): number => free.splice(free.findIndex(suits), 1)[0]!;
  const monsters = listOf(kinds).map((kind, id): Monster => {
    const { x, y } = grid.positionOf(take((cell) => distances[cell]! >= QUIET_STEPS));
    return { x, y, id, kind, health: MONSTERS[kind].health, windUp: 0 };
  });
  for (const item of listOf(items)) tiles[take((cell) => item !== "big-bomb" || !way.has(cell))] = item;

  const ticksLeft = seconds * RULES.ticksPerSecond;
  return { width, height, tiles, start, exit: grid.positionOf(exit), me: newPlayer(start), monsters, ticksLeft };
}
