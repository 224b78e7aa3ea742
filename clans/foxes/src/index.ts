import { Clan, ClanMember } from "@clanmelee/sdk";
import { Always, Loyal, Pouncing, Wary } from "./strategies.ts";

const LARGEST_FOX = 400;
const CUB_SHARE = 0.05;
const GENEROUS_POINTS = 30;

// The outermost decorator is asked first. Loyal must be outside Pouncing, or a fox would pounce on its own cubs.
const skulk = new Loyal(new Wary(new Always()));
const hunt = new Loyal(new Wary(new Pouncing(new Always())));
const lickWounds = new Loyal(new Always());
const shareFood = new Loyal(new Always(GENEROUS_POINTS));

export default class Foxes extends Clan {
  constructor(id: number) {
    super("Foxes", id);
  }

  // A generator hands out members one at a time, so the factory needs no array.
  *getClanMembers(hitPoints: number): Generator<ClanMember> {
    const cub = Math.floor(Math.min(hitPoints, LARGEST_FOX) * CUB_SHARE);
    yield new ClanMember(this.id, "healer", cub, lickWounds);
    yield new ClanMember(this.id, "healer", cub, shareFood);
    yield new ClanMember(this.id, "warrior", cub, skulk);

    // Outlasting takes size, so everything else goes to hunters that are as large as a fox gets.
    for (let left = hitPoints - 3 * cub; left > 0; left -= LARGEST_FOX) {
      yield new ClanMember(this.id, "warrior", Math.min(left, LARGEST_FOX), hunt);
    }
  }
}
