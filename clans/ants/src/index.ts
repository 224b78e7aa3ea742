import { Clan, ClanMember, type ActionPointDecider, type ClanMemberType } from "@clanmelee/sdk";
import { bite, feed, groom, swarmTheStrong } from "./strategies.ts";

const SMALL_ANT = 10;
const LARGE_ANT = 60;
const LARGE_FROM_BUDGET = 5000;
const QUEEN_SHARE = 0.5;
const LARGEST_QUEEN = 1000;

// The factory goes through this list again and again, so a caste that is listed twice is twice as common.
const CASTES: [ClanMemberType, ActionPointDecider][] = [
  ["warrior", bite],
  ["warrior", swarmTheStrong],
  ["healer", groom],
  ["healer", feed],
  ["warrior", swarmTheStrong],
  ["warrior", swarmTheStrong],
  ["warrior", swarmTheStrong],
  ["warrior", swarmTheStrong],
];

export default class Ants extends Clan {
  constructor(id: number) {
    super("Ants", id);
  }

  getClanMembers(hitPoints: number): ClanMember[] {
    // Every turn costs 1 maximum hit point, and large melees take more turns, so they call for larger ants.
    const size = hitPoints < LARGE_FROM_BUDGET ? SMALL_ANT : LARGE_ANT;
    // The ants die young. They win by leaving so few enemies that the queen outlives them.
    const queen = new ClanMember(this.id, "warrior", Math.min(hitPoints * QUEEN_SHARE, LARGEST_QUEEN), bite);
    const colony = [queen];
    for (let left = hitPoints - queen.hitPoints; left > 0; left -= size) {
      const [type, decider] = CASTES[colony.length % CASTES.length]!;
      colony.push(new ClanMember(this.id, type, Math.min(size, left), decider));
    }
    return colony;
  }
}
