import type { Random } from "@clanmelee/engine";
import { coinMask, createCoins } from "../../packages/engine/src/melee/coins.ts";
import { createPairing } from "../../packages/engine/src/melee/pairing.ts";
import type { Fighter, Randomness } from "./plain-model.ts";

/** Gives the plain model the pairings and coin tosses that the engine draws from the same generator. */
export function seededRandomness(random: Random, mostMembers: number, maxUnbucketed?: number): Randomness {
  const pairing = createPairing(mostMembers, maxUnbucketed);
  const caught = new Map<Fighter, boolean>();
  const coins = createCoins(mostMembers);
  let turn = 0;
  return {
    pairUp(living) {
      coins.toss(living.length, ++turn, random);
      pairing.draw(living.length, random);
      const partners = pairing.partners();
      living.forEach((member, position) => caught.set(member, (coins.bytes[position]! & coinMask(turn)) !== 0));
      return partners.flatMap((partner, position) => (partner > position ? [living[position]!, living[partner]!] : []));
    },
    isCaught: (runner) => caught.get(runner)!,
  };
}
