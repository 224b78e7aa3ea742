import { Clan, ClanMember } from "@clanmelee/sdk";
import { Census } from "./census.ts";
import { HoldGrudges, HuntTheLeader, Scout, Triage } from "./strategies.ts";

const ROOST_BUDGET = 800;
const HUNTER_SHARE = 0.7;
const OWLET_SHARE = 0.02;

export default class Owls extends Clan {
  constructor(id: number) {
    super("Owls", id);
  }

  getClanMembers(hitPoints: number): ClanMember[] {
    // One census for the whole clan: what any owl sees, every hunter knows.
    const census = new Census();
    const owls: ClanMember[] = [];
    let left = hitPoints;
    for (let roosts = Math.ceil(hitPoints / ROOST_BUDGET); roosts > 0; roosts--) {
      const budget = Math.floor(left / roosts);
      owls.push(...this.makeRoost(budget, census));
      left -= budget;
    }
    return owls;
  }

  private makeRoost(budget: number, census: Census): ClanMember[] {
    const hunter = Math.floor(budget * HUNTER_SHARE);
    const owlet = Math.floor(budget * OWLET_SHARE);
    return [
      new ClanMember(this.id, "warrior", hunter, new HuntTheLeader(census)),
      new ClanMember(this.id, "warrior", budget - hunter - 2 * owlet, new HoldGrudges()),
      new ClanMember(this.id, "healer", owlet, new Scout(census)),
      new ClanMember(this.id, "healer", owlet, new Triage()),
    ];
  }
}
