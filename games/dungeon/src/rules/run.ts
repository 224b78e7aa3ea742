import type { Rules } from "@clanmelee/grid";
import type { Action } from "@clanmelee/sdk/dungeon";
import { ACTIONS } from "./actions.ts";
import { copyDungeon, copyHero, type Dungeon } from "./dungeon.ts";
import { playTick } from "./tick.ts";

/** One player's progress through a list of levels. */
export interface Run {
  /** The levels in their initial state. They are never changed, so runs can share them. */
  readonly levels: readonly Dungeon[];
  /** The limit applies to each level separately. */
  readonly tickLimit: number;
  /** Levels are numbered from 1. */
  level: number;
  dungeon: Dungeon;
  /** What was left of the limit, over the levels that were passed. */
  spareTicks: number;
}

export function startRun(levels: readonly Dungeon[], tickLimit: number): Run {
  return { levels, tickLimit, level: 1, dungeon: copyDungeon(levels[0]!), spareTicks: 0 };
}

export const copyRun = (run: Run): Run => ({ ...run, dungeon: copyDungeon(run.dungeon) });

export const levelsPassed = ({ level, dungeon }: Run): number => (dungeon.ending === "passed" ? level : level - 1);

export const isBetweenLevels = ({ dungeon, level, levels }: Run): boolean =>
  dungeon.ending === "passed" && level < levels.length;

export const isOver = (run: Run): boolean => run.dungeon.ending !== undefined && !isBetweenLevels(run);

/** Takes a hero who has passed a level to the entrance of the next, with all belongings. Otherwise it does nothing. */
export function goOn(run: Run): void {
  if (!isBetweenLevels(run)) return;
  const next = copyDungeon(run.levels[run.level++]!);
  next.hero = { ...copyHero(run.dungeon.hero), cell: next.hero.cell, heading: undefined };
  run.dungeon = next;
}

/** A person may try a level again. A potion's effect ends with its drinker. */
export function retry(atEntrance: Run, hasDied: boolean): Run {
  const run = copyRun(atEntrance);
  if (hasDied) Object.assign(run.dungeon.hero, { isHovering: false, invisibleTicks: 0 });
  return run;
}

/** Returns why the action was illegal, if it was. */
export function advance(run: Run, action: Action): string | undefined {
  goOn(run);
  const { dungeon, tickLimit } = run;
  const complaint = playTick(dungeon, action);
  if (dungeon.ending === "passed") run.spareTicks += tickLimit - dungeon.tick;
  if (dungeon.tick >= tickLimit) dungeon.ending ??= "time";
  return complaint;
}

export const rules: Rules<Run, Action> = { moves: ACTIONS, advance, copy: copyRun };
