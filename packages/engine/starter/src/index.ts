import { Clan, ClanMember } from "@clanmelee/sdk";
import { AttackEnemies } from "./strategies.ts";

const MEMBER_SIZE = 100;

export default class MyClan extends Clan {
  constructor(id: number) {
    super("My Clan", id);
  }

  // The factory method. It is called once a round, with a budget of between 95 and 10,500,000 hit points.
  // TODO: make at least two kinds of warrior and two kinds of healer, and choose their sizes.
  getClanMembers(hitPoints: number): ClanMember[] {
    const members: ClanMember[] = [];
    const strategy = new AttackEnemies();
    for (let left = hitPoints; left > 0; left -= MEMBER_SIZE) {
      members.push(new ClanMember(this.id, "warrior", Math.min(left, MEMBER_SIZE), strategy));
    }
    return members;
  }
}
