import { PathFinder, RULES, type Direction, type Maze } from "@clanmelee/sdk/maze-runner";

/** The ticks that are kept in hand for fights on the way out: some in any case, and some for each step. */
const SPARE_TICKS = 12;
const TICKS_PER_STEP = 1.25;
/** The health that is needed for a fight, and the health below which it is time to go. */
const FIT = 70;
const WEAK = 60;

export class Navigator {
  private readonly fromMe: PathFinder;
  /** For each square. Bombs only ever disappear, so these can only be too many. */
  private readonly stepsToExit: Int32Array;

  constructor(maze: Maze) {
    this.fromMe = new PathFinder(maze);
    const fromExit = new PathFinder(maze);
    fromExit.search(fromExit.grid.cellAt(maze.exit), (cell) => isPassable(maze, cell));
    this.stepsToExit = fromExit.distances;
  }

  choose(maze: Maze): { direction: Direction | undefined; isLeaving: boolean } {
    const { fromMe, stepsToExit } = this;
    const { grid, distances } = fromMe;
    const { me, tiles } = maze;
    const [here, exit] = [grid.cellAt(me), grid.cellAt(maze.exit)];
    const isFit = me.health >= FIT || me.armourTicks > 0;
    const monsters = maze.monsters.map((monster) => grid.cellAt(monster));

    const isPrize = (cell: number): boolean => {
      const tile = tiles[cell];
      if (tile === "health") return me.health < RULES.health;
      if (tile === "armour") return me.armourTicks === 0;
      if (me.health < WEAK && me.armourTicks === 0) return false;
      return tile === "coin" || tile === "bullets" || (isFit && monsters.includes(cell));
    };
    const isInTime = (cell: number): boolean =>
      stepsToExit[cell]! >= 0 &&
      SPARE_TICKS + TICKS_PER_STEP * (distances[cell]! + stepsToExit[cell]!) < maze.ticksLeft;
    const isSafe = (cell: number): boolean =>
      cell !== exit && isPassable(maze, cell) && (isFit || (tiles[cell] !== "small-bomb" && !monsters.includes(cell)));

    const prize = fromMe.search(here, isSafe, (cell) => isPrize(cell) && isInTime(cell));
    if (prize >= 0) return { direction: fromMe.stepsTo(prize)[0], isLeaving: false };
    fromMe.search(
      here,
      (cell) => isPassable(maze, cell),
      (cell) => cell === exit,
    );
    return { direction: fromMe.stepsTo(exit)[0], isLeaving: true };
  }
}

function isPassable({ tiles }: Maze, cell: number): boolean {
  return tiles[cell] !== "wall" && tiles[cell] !== "big-bomb";
}
