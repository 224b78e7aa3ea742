import type { RandomState } from "@clanmelee/engine/random";
import { timelineOf } from "@clanmelee/grid";
import type { Design } from "../src/levels/design.ts";
import { copyDungeon, copyHero, type Dungeon, type Hero } from "../src/rules/dungeon.ts";
import { rules, startRun, type Run } from "../src/rules/run.ts";

export interface Progress {
  level: number;
  /** As at the level's entrance. */
  hero: Hero;
  /** The actions since then. */
  recording: string;
}

/** All that is needed to make the levels again, and to go on where the player stopped. */
export interface SavedGame {
  startedAt: number;
  randomState: RandomState;
  design: Design | null;
  isRealTime: boolean;
  progress?: Progress;
}

export interface Attempt {
  atEntrance: Run;
  run: Run;
  recording: string;
}

export const progressOf = ({ atEntrance: { level, dungeon }, recording }: Attempt): Progress => ({
  level,
  hero: dungeon.hero,
  recording,
});

export function restore(levels: Dungeon[], progress: Progress | undefined): Attempt {
  const { level, hero, recording } = progress ?? { level: 1, hero: levels[0]!.hero, recording: "" };
  const dungeon = copyDungeon(levels[level - 1]!);
  dungeon.hero = { ...copyHero(hero), cell: dungeon.hero.cell };
  const atEntrance = { ...startRun(levels, Infinity), level, dungeon };
  return { atEntrance, run: timelineOf(rules, atEntrance, recording)(recording.length), recording };
}
