// Each action returns why it could not be done, or nothing.
import { counted } from "@clanmelee/engine/wording";
import type { Equipment, ItemKind } from "@clanmelee/sdk/dungeon";
import { INVISIBLE_TICKS, SWORD_HITS, type Hero } from "./dungeon.ts";

export const owned = ({ inventory, hand }: Hero, kind: ItemKind): number =>
  inventory[kind] + (hand?.kind === kind ? hand.count : 0);

export function unequip(hero: Hero): undefined {
  if (hero.hand) hero.inventory[hero.hand.kind] += hero.hand.count;
  hero.hand = null;
}

export function equip(hero: Hero, kind: Equipment, count: number): string | undefined {
  const most = owned(hero, kind);
  if (most === 0) return `You have no ${kind}.`;
  if (count < 1 || count > most) return `You have ${counted(most, kind)}, so equip a whole number from 1 to ${most}.`;
  unequip(hero);
  hero.inventory[kind] -= count;
  hero.hand = { kind, count };
  return undefined;
}

export function drink(hero: Hero, potion: "hover" | "invisible"): string | undefined {
  if (hero.inventory[potion] === 0) return `You have no ${potion} potion.`;
  if (potion === "hover" && hero.isHovering) return "You are hovering already.";
  hero.inventory[potion]--;
  if (potion === "hover") hero.isHovering = true;
  else hero.invisibleTicks = INVISIBLE_TICKS;
  return undefined;
}

/** Uses what is in the hand once. A spare sword takes the place of one that breaks. */
export function spend(hero: Hero): void {
  const hand = hero.hand!;
  if (hand.kind === "sword" && --hero.swordHits > 0) return;
  if (--hand.count === 0) hero.hand = null;
  if (hand.kind !== "sword") return;
  hero.swordHits = SWORD_HITS;
  equip(hero, "sword", 1);
}
