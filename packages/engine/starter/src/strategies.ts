import type { ActionPointDecider, ClanMember } from "@clanmelee/sdk";

const RUN_AWAY = 0;
const FREE_POINTS = 10;

/** A warrior's points hurt friends too, so it runs from them. */
export class AttackEnemies implements ActionPointDecider {
  decideActionPoints(me: ClanMember, other: ClanMember): number {
    return other.clanId === me.clanId ? RUN_AWAY : FREE_POINTS;
  }
}

// TODO: add your own strategies. When is it worth paying 1 hit point for 2 more points?
