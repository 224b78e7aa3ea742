import type { Random } from "@clanmelee/engine";
import { coinAt, createPairing } from "../../packages/engine/src/melee/pairing.ts";
import type { Fighter, Luck } from "./plain-model.ts";

/** Deals the plain model the pairings and coins that the engine draws from the same generator. */
export function seededLuck(random: Random, mostMembers: number, longestQueue?: number): Luck {
  const pairing = createPairing(mostMembers, longestQueue);
  const caught = new Map<Fighter, boolean>();
  return {
    pairUp(living) {
      pairing.draw(living.length, random);
      const partners = pairing.partners();
      living.forEach((member, position) => caught.set(member, coinAt(pairing.coins, partners[position]!) === 1));
      return partners.flatMap((partner, position) => (partner > position ? [living[position]!, living[partner]!] : []));
    },
    isCaught: (runner) => caught.get(runner)!,
  };
}
