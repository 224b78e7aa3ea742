// A map is a maze of rooms. A room is three squares wide, and is either a hall or only the corridors that cross it.
import type { Random } from "@clanmelee/engine/random";
import { generateMaze, Grid, shuffled } from "@clanmelee/grid";
import type { Tile } from "@clanmelee/sdk/dungeon";
import { finderFor } from "../rules/dungeon.ts";
import type { Gate, Recipe } from "./recipes.ts";

/** The distance from one room's centre to the next. The doorway is halfway. */
const PITCH = 4;
const HALF = PITCH / 2;
const CHANCES = { hall: 0.45, shortcut: 0.2, joinedHalls: 0.5 };

export interface FloorPlan {
  grid: Grid;
  /** These are only walls and floor. */
  tiles: Tile[];
  /** The cells from the entrance to the exit, both of which are dead ends. */
  way: number[];
  /** `at` is the doorway's index in `way`. No other way leads past it. */
  gates: { kind: Gate; at: number }[];
  /** The cells of the halls. */
  halls: number[];
  /** The last cell of a dead end off the way, if there is one. */
  deadEnd: number | undefined;
}

function digCorridors({ size }: Recipe, random: Random): Pick<FloorPlan, "grid" | "tiles"> {
  const small = new Grid({ width: size.width * 2 + 1, height: size.height * 2 + 1 });
  const walls = generateMaze(small, random, 0);
  const grid = new Grid({ width: size.width * PITCH + 1, height: size.height * PITCH + 1 });
  const isOpen = (x: number, y: number): boolean => walls[small.cellAt({ x, y })] === 0;
  const tiles = Array.from({ length: grid.cells }, (_, cell): Tile => {
    const { x, y } = grid.positionOf(cell);
    return isOpen(x >> 1, y >> 1) && isOpen((x + 1) >> 1, (y + 1) >> 1) && (x % 2 === 0 || y % 2 === 0)
      ? "floor"
      : "wall";
  });
  return { grid, tiles };
}

function longestWay(grid: Grid, tiles: Tile[], random: Random): number[] {
  const finder = finderFor(grid);
  const farthestFrom = (start: number): number => {
    finder.search(start, (cell) => tiles[cell] === "floor");
    return finder.reached.at(-1)!;
  };
  const entrance = farthestFrom(tiles.indexOf("floor"));
  const exit = farthestFrom(entrance);
  const way = [entrance, ...finder.cellsTo(exit)];
  return random.below(2) === 0 ? way : way.reverse();
}

/** Returns undefined if the way is too short to keep the gates two rooms from each other and from its ends. */
function spreadGates({ gates, gatedShare }: Recipe, way: number[]): FloorPlan["gates"] | undefined {
  const doorways = (way.length - 1) / PITCH;
  const gap = (doorways * gatedShare) / (gates.length + 1);
  if (gap < 2) return undefined;
  return gates.map((kind, index) => ({ kind, at: Math.floor(gap * (index + 1)) * PITCH + HALF }));
}

/** Counts, for each cell, the gates between it and the entrance. */
function zonesOf({ grid, tiles, way, gates }: Omit<FloorPlan, "halls" | "deadEnd">): number[] {
  const zones = Array<number>(grid.cells).fill(0);
  const finder = finderFor(grid);
  for (const { at } of gates) {
    finder.search(way.at(-1)!, (cell) => tiles[cell] === "floor" && cell !== way[at]);
    for (const cell of finder.reached) zones[cell]!++;
  }
  return zones;
}

export function drawFloorPlan(recipe: Recipe, random: Random): FloorPlan | undefined {
  const { grid, tiles } = digCorridors(recipe, random);
  const way = longestWay(grid, tiles, random);
  const gates = spreadGates(recipe, way);
  if (!gates) return undefined;
  const zones = zonesOf({ grid, tiles, way, gates });
  const { width } = grid;
  const centres = [...tiles.keys()].filter(
    (cell) => (cell % width) % PITCH === HALF && Math.floor(cell / width) % PITCH === HALF,
  );
  const isDeadEnd = (centre: number): boolean =>
    grid.neighbours(centre).filter((cell) => tiles[cell] === "floor").length === 1;
  const deadEnd = shuffled(centres, random).find((centre) => isDeadEnd(centre) && !way.includes(centre));
  const rooms = new Set(centres.filter((centre) => ![way[0], way.at(-1), deadEnd].includes(centre)));

  // A boulder needs space to be walked round: behind its own gate, and in front of a pit.
  const needed = gates.flatMap(({ kind, at }) => {
    if (kind === "door") return [];
    return kind === "boulder" ? [way[at + HALF]] : [way[at - HALF], way[at - HALF - PITCH]];
  });
  const wide = new Set([...rooms].filter((centre) => random.fraction() < CHANCES.hall || needed.includes(centre)));
  const halls = [...wide].flatMap((centre) =>
    [-width, 0, width].flatMap((row) => [-1, 0, 1].map((x) => centre + row + x)),
  );

  for (const centre of rooms) {
    for (const [along, across] of [[1, width] as const, [width, 1] as const]) {
      const [doorway, next] = [centre + HALF * along, centre + PITCH * along];
      const isNeighbour = rooms.has(next) && (along === width || next % width > centre % width);
      if (!isNeighbour || zones[centre] !== zones[next]) continue;
      if (random.fraction() < CHANCES.shortcut)
        for (const offset of [-along, 0, along]) tiles[doorway + offset] = "floor";
      const isJoined = random.fraction() < CHANCES.joinedHalls || (needed.includes(centre) && needed.includes(next));
      if (isJoined && tiles[doorway] === "floor" && wide.has(centre) && wide.has(next)) {
        halls.push(doorway - across, doorway, doorway + across);
      }
    }
  }
  for (const cell of halls) tiles[cell] = "floor";
  return { grid, tiles, way, gates, halls, deadEnd };
}
