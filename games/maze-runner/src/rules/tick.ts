import { DIRECTIONS, type Rules } from "@clanmelee/grid";
import { fire, RULES, type Move } from "@clanmelee/sdk/maze-runner";
import { moveMonster } from "./monsters.ts";
import { attack, toggleWeapon, walk } from "./player.ts";
import type { Run } from "./run.ts";

type Command = (run: Run) => string | undefined;

export const TICK_MS = 1000 / RULES.ticksPerSecond;

const COMMANDS = new Map<Move, Command>([
  ["wait", () => undefined],
  ["toggle", toggleWeapon],
  ...DIRECTIONS.map((direction): [Move, Command] => [direction, (run) => walk(run, direction)]),
  ...DIRECTIONS.map((direction): [Move, Command] => [fire(direction), (run) => attack(run, direction)]),
]);

/** Stored recordings depend on this order. */
export const MOVES: readonly Move[] = [...COMMANDS.keys()];

function loseLife(run: Run): void {
  run.show("death", run.me);
  if (--run.me.lives === 0) run.ending = "out of lives";
  else Object.assign(run.me, run.start, { health: RULES.health });
}

/** Plays one tick, and returns why the move was illegal, if it was. */
export function advance(run: Run, move: Move): string | undefined {
  const { me } = run;
  run.effects = [];
  run.ticks++;
  run.ticksLeft--;
  const complaint = COMMANDS.get(move)!(run);
  if (run.ending) return complaint;
  for (const monster of run.monsters) moveMonster(monster, run);
  if (me.armourTicks > 0) me.armourTicks--;
  if (me.health === 0) loseLife(run);
  if (run.ticksLeft === 0) run.ending ??= "out of time";
  return complaint;
}

export const rules: Rules<Run, Move> = { moves: MOVES, advance, copy: (run) => run.copy() };
