// Each action returns why it was illegal, if it was.
import { step, type Direction } from "@clanmelee/grid";
import { isBomb, RULES, type Bomb, type Gift } from "@clanmelee/sdk/maze-runner";
import type { Run } from "./run.ts";

const ON_ENTERING: Record<Gift | Bomb, (run: Run) => void> = {
  health: ({ me }) => (me.health = Math.min(RULES.health, me.health + RULES.giftHealth)),
  bullets: ({ me }) => (me.bullets += RULES.giftBullets),
  coin: ({ me }) => (me.points += RULES.giftPoints),
  armour: ({ me }) => (me.armourTicks = RULES.armourTicks),
  "small-bomb": (run) => run.hurt(RULES.bombDamage["small-bomb"]),
  "big-bomb": (run) => run.hurt(RULES.bombDamage["big-bomb"]),
};

export function walk(run: Run, direction: Direction): string | undefined {
  const square = step(run.me, direction);
  const tile = run.tileAt(square);
  if (tile === "wall") return `"${direction}" leads into a wall.`;
  const monster = run.monsterAt(square);
  if (monster) return `"${direction}" is blocked by a ${monster.kind}. Attack it with "fire ${direction}".`;
  run.me.x = square.x;
  run.me.y = square.y;
  if (tile === "exit") run.ending = "escaped";
  else if (tile !== "floor") {
    ON_ENTERING[tile](run);
    run.clear(square);
    run.show(tile, square);
  }
  return undefined;
}

export function attack(run: Run, direction: Direction): string | undefined {
  const { me } = run;
  const isShot = me.weapon === "gun";
  if (isShot && me.bullets === 0) return `the gun is empty. Take the sword with "toggle".`;
  if (isShot) me.bullets--;
  const target = isShot ? run.targetOf(direction) : step(me, direction);
  run.show(isShot ? "bullet" : "slash", target, me);
  const monster = run.monsters.find(({ x, y }) => x === target.x && y === target.y);
  if (monster) {
    if (--monster.health === 0) run.monsters.splice(run.monsters.indexOf(monster), 1);
  } else if (isShot && isBomb(run.tileAt(target))) run.clear(target);
  else return undefined;
  me.points += RULES.hitPoints;
  run.show("hit", target);
  return undefined;
}

export function toggleWeapon({ me }: Run): undefined {
  me.weapon = me.weapon === "sword" ? "gun" : "sword";
}
