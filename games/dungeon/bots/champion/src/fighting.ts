import { DIRECTIONS, distanceBetween, isOpen, samePosition, step } from "@clanmelee/sdk/dungeon";
import type { Action, Situation } from "@clanmelee/sdk/dungeon";

const SWORD_REACH = 2;
const WARY_DISTANCE = 4;

function hasTarget(situation: Situation, reach: number): boolean {
  return DIRECTIONS.some((direction) => {
    let square = step(situation.me, direction);
    for (let distance = 1; distance <= reach && isOpen(situation, square); distance++) {
      if (situation.enemies.some((enemy) => samePosition(enemy, square))) return true;
      square = step(square, direction);
    }
    return false;
  });
}

/** What to do about the enemies before taking another step, if anything. */
export function fight(situation: Situation): Action | undefined {
  const { me, enemies, goals } = situation;
  const { hand, inventory } = me;
  if (enemies.length === 0) return undefined;
  const threats = enemies.filter(({ kind }) => kind !== "coward");

  const hasArrows = inventory.arrow > 0 || hand?.kind === "arrow";
  if (threats.length === 0 && goals.includes("enemies") && hasArrows) {
    if (hand?.kind !== "arrow") return `equip arrows ${inventory.arrow}`;
    return hasTarget(situation, Infinity) ? "use" : undefined;
  }
  if (hand?.kind !== "sword" && inventory.sword > 0) return "equip sword";
  const isOutnumbered = threats.filter((enemy) => distanceBetween(enemy, me) <= WARY_DISTANCE).length > 1;
  if (isOutnumbered && inventory.invisible > 0 && me.invisibleTicks === 0) return "drink invisible";
  return hand?.kind === "sword" && !me.isHovering && hasTarget(situation, SWORD_REACH) ? "use" : undefined;
}
