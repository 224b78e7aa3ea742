import type { Random } from "@clanmelee/engine";
import { coinOf, createPairing } from "../../packages/engine/src/melee/pairing.ts";
import type { Fighter, Luck } from "./plain-model.ts";

/** Deals the plain model the pairings and coins that the engine draws from the same generator. */
export function seededLuck(random: Random, mostMembers: number, hallSize?: number): Luck {
  const pairing = createPairing(new Int32Array(mostMembers), hallSize);
  const caught = new Map<Fighter, boolean>();
  return {
    pairUp(living) {
      pairing.draw(living.length, random);
      living.forEach((member, position) => caught.set(member, coinOf(pairing.tickets[position]!) === 1));
      return pairing
        .partners()
        .flatMap((partner, position) => (partner > position ? [living[position]!, living[partner]!] : []));
    },
    isCaught: (runner) => caught.get(runner)!,
  };
}
