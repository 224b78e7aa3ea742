import { DIRECTIONS, type Direction } from "@clanmelee/grid";
import type { Action } from "@clanmelee/sdk/dungeon";
import { bombWithinReach, burnFuses, dropBomb, lightBomb } from "./bombs.ts";
import type { Dungeon } from "./dungeon.ts";
import { moveEnemies } from "./enemies.ts";
import { areGoalsMet } from "./goals.ts";
import { drink, equip, unequip } from "./inventory.ts";
import { walk } from "./walking.ts";
import { REACH, strike, weaponOf } from "./weapons.ts";

const isDirection = (action: Action): action is Direction => DIRECTIONS.includes(action as Direction);

/** Every blow leaves a flash, and there is one blow a tick at most. */
const hasStruck = ({ flashes }: Dungeon): boolean => flashes.some(({ from }) => from !== undefined);

function use(dungeon: Dungeon): string | undefined {
  if (hasStruck(dungeon)) return undefined;
  const weapon = weaponOf(dungeon);
  if (weapon) return strike(dungeon, REACH[weapon]) ? undefined : `No enemy is within the ${weapon}'s reach.`;
  if (dungeon.hero.hand?.kind === "bomb") return dropBomb(dungeon);
  return bombWithinReach(dungeon) === undefined ? "Equip a sword, arrows or a bomb first." : lightBomb(dungeon);
}

function perform(dungeon: Dungeon, action: Action): string | undefined {
  const { hero } = dungeon;
  if (isDirection(action)) return walk(dungeon, action);
  switch (action) {
    case "wait":
      return undefined;
    case "use":
      return use(dungeon);
    case "drop":
      return dropBomb(dungeon);
    case "light":
      return lightBomb(dungeon);
    case "unequip":
      return unequip(hero);
    case "drink hover":
      return drink(hero, "hover");
    case "drink invisible":
      return drink(hero, "invisible");
    case "equip sword":
      return equip(hero, "sword", 1);
    case "equip bomb":
      return equip(hero, "bomb", 1);
    case "equip key":
      return equip(hero, "key", 1);
    default:
      return equip(hero, "arrow", Number(action.split(" ")[2]));
  }
}

/** Resolves the player, the enemies, the bombs and the goals. Returns why the action was illegal, if it was. */
export function playTick(dungeon: Dungeon, action: Action): string | undefined {
  const { hero } = dungeon;
  dungeon.tick++;
  dungeon.flashes = [];
  hero.heading = undefined;

  // The weapon strikes before the step too, or holding an arrow key down would walk the hero into the enemy.
  strike(dungeon, 1, isDirection(action) ? action : undefined);
  const complaint = perform(dungeon, action);
  if (!dungeon.ending && !hasStruck(dungeon)) strike(dungeon, 1);

  if (!dungeon.ending) moveEnemies(dungeon);
  if (!dungeon.ending) burnFuses(dungeon);
  if (!dungeon.ending && areGoalsMet(dungeon)) dungeon.ending = "passed";
  if (hero.invisibleTicks > 0) hero.invisibleTicks--;
  return complaint;
}
