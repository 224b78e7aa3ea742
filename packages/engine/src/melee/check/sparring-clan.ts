// The opponent in a check's trials. It is made to show a clan many different members, not to win.
import { Clan, ClanMember, type ActionPointDecider } from "@clanmelee/sdk";

const SIZES = [1, 2, 30, 10, 11, 100, 1000, 400, 1000, 700, 1000];

const erratic: ActionPointDecider = {
  decideActionPoints(me: ClanMember, other: ClanMember): number {
    const wanted = (me.clanId === other.clanId) === (me.type === "healer");
    return wanted || Math.random() < 0.1 ? Math.floor(Math.random() * 16) : 0;
  },
};

export default class SparringClan extends Clan {
  constructor(id: number) {
    super("Sparring partner", id);
  }

  *getClanMembers(hitPoints: number): Iterable<ClanMember> {
    for (let left = hitPoints, made = 0; left > 0; made++) {
      const size = Math.min(left, SIZES[made % SIZES.length]!);
      yield new ClanMember(this.id, made % 3 === 1 ? "healer" : "warrior", size, erratic);
      left -= size;
    }
  }
}
