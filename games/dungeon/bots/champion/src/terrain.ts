import { isOpen, PathFinder, tileAt, type Grid, type Situation, type Tile } from "@clanmelee/sdk/dungeon";

/** A level as arrays by cell, which are much quicker to search than positions. */
export class Terrain {
  readonly grid: Grid;
  readonly finder: PathFinder;
  readonly tiles: Tile[] = [];
  readonly open: boolean[] = [];
  readonly boulders: number[];
  readonly items: number[];
  readonly start: number;

  constructor(situation: Situation) {
    this.finder = new PathFinder(situation);
    const grid = (this.grid = this.finder.grid);
    for (let cell = 0; cell < grid.cells; cell++) {
      const square = grid.positionOf(cell);
      this.tiles.push(tileAt(situation, square));
      this.open.push(isOpen(situation, square));
    }
    this.boulders = situation.boulders.map((boulder) => grid.cellAt(boulder));
    this.items = situation.items.map((item) => grid.cellAt(item));
    this.start = grid.cellAt(situation.me);
  }

  /** The cells to step on to get to the nearest goal. The goal itself need not be open. */
  routeTo(isGoal: (cell: number) => boolean): number[] | undefined {
    const goal = this.finder.search(this.start, (cell) => this.open[cell]! || isGoal(cell), isGoal);
    return goal < 0 ? undefined : this.finder.cellsTo(goal);
  }
}
