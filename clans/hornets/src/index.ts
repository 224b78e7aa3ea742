import { Clan, ClanMember } from "@clanmelee/sdk";
import { Refuel, Sting } from "./strategies.ts";

const NEST_BUDGET = 1400;
const HEALER_SHARE = 0.1;
const RECKLESS_STAKE = 0.75;
const CAREFUL_STAKE = 0.5;

// Two classes make four kinds. The strategies remember nothing, so all the members can share these four objects.
const recklessSting = new Sting(RECKLESS_STAKE);
const carefulSting = new Sting(CAREFUL_STAKE);
const recklessRefuel = new Refuel(RECKLESS_STAKE);
const carefulRefuel = new Refuel(CAREFUL_STAKE);

export default class Hornets extends Clan {
  constructor(id: number) {
    super("Hornets", id);
  }

  getClanMembers(hitPoints: number): ClanMember[] {
    // Equal nests, because a last nest made of leftovers could be too poor to give everyone a hit point.
    const nests = Math.ceil(hitPoints / NEST_BUDGET);
    const healerSize = Math.floor((hitPoints / nests) * HEALER_SHARE);
    const warriorSize = Math.floor(hitPoints / nests / 2) - healerSize;

    const hornets: ClanMember[] = [];
    for (let nest = 0; nest < nests; nest++) {
      hornets.push(
        new ClanMember(this.id, "warrior", warriorSize, recklessSting),
        new ClanMember(this.id, "warrior", warriorSize, carefulSting),
        new ClanMember(this.id, "healer", healerSize, recklessRefuel),
        new ClanMember(this.id, "healer", healerSize, carefulRefuel),
      );
    }
    return hornets;
  }
}
