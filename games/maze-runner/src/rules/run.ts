import type { Position } from "@clanmelee/grid";
import {
  Maze,
  type Bomb,
  type Gift,
  type MazeData,
  type Monster,
  type Player,
  type Tile,
} from "@clanmelee/sdk/maze-runner";

export type Writable<Fields> = { -readonly [Name in keyof Fields]: Fields[Name] };

export type Ending = "escaped" | "out of lives" | "out of time";

/** Something that happened in the last tick, for the screen. */
export interface Effect {
  kind: Gift | Bomb | "slash" | "bullet" | "bite" | "bolt" | "hit" | "death";
  at: Position;
  /** Where an attack came from. */
  from?: Position;
}

/** The true state of one run through one maze. Nothing is random once the maze is laid out. */
export class Run extends Maze {
  declare tiles: Tile[];
  declare me: Writable<Player>;
  declare monsters: Writable<Monster>[];
  declare ticksLeft: number;
  ticks = 0;
  ending: Ending | undefined;
  effects: readonly Effect[] = [];

  constructor(maze: MazeData) {
    super(copyOf(maze));
  }

  copy(): Run {
    const { ticks, ending, effects } = this;
    return Object.assign(new Run(this), { ticks, ending, effects });
  }

  /** What a bot is shown. */
  view(): Maze {
    return new Maze(copyOf(this));
  }

  clear({ x, y }: Position): void {
    this.tiles[y * this.width + x] = "floor";
  }

  show(kind: Effect["kind"], at: Position, from?: Position): void {
    this.effects = [...this.effects, { kind, at: squareOf(at), from: from && squareOf(from) }];
  }

  hurt(damage: number): void {
    if (this.me.armourTicks === 0) this.me.health = Math.max(0, this.me.health - damage);
  }
}

const squareOf = ({ x, y }: Position): Position => ({ x, y });

function copyOf({ width, height, tiles, start, exit, me, monsters, ticksLeft }: MazeData): MazeData {
  return {
    width,
    height,
    tiles: tiles.slice(),
    start: squareOf(start),
    exit: squareOf(exit),
    me: { ...me },
    monsters: monsters.map((monster) => ({ ...monster })),
    ticksLeft,
  };
}
