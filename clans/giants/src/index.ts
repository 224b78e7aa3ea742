import { Clan, type ClanMember } from "@clanmelee/sdk";
import { Bonesetter, Crusher, Herbalist, Stomper } from "./members.ts";

// After its three escorts, this leaves the head of a family just under the limit of 1,000 hit points.
const FAMILY_BUDGET = 1170;
const ESCORT_SHARE = 0.05;

export default class Giants extends Clan {
  constructor(id: number) {
    super("Giants", id);
  }

  getClanMembers(hitPoints: number): ClanMember[] {
    // As few families as possible, so that the head of each is as large as the rules allow.
    const families = Math.ceil(hitPoints / FAMILY_BUDGET);
    const familyBudget = Math.floor(hitPoints / families);
    return Array.from({ length: families }, () => this.makeFamily(familyBudget)).flat();
  }

  private makeFamily(budget: number): ClanMember[] {
    const escort = Math.floor(budget * ESCORT_SHARE);
    return [
      new Crusher(this.id, budget - 3 * escort),
      new Stomper(this.id, escort),
      new Herbalist(this.id, escort),
      new Bonesetter(this.id, escort),
    ];
  }
}
