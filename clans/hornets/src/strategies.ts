import type { ActionPointDecider, ClanMember } from "@clanmelee/sdk";

const RUN_AWAY = 0;
const FREE_POINTS = 10;

/** The most points that a member gets for this share of its hit points: each one buys two. */
function pointsForShare(me: ClanMember, share: number): number {
  return FREE_POINTS + 2 * Math.floor(me.hitPoints * share);
}

/** Pays for a kill in one blow, if that costs at most `stake` of its hit points. A wounded enemy still hits back. */
export class Sting implements ActionPointDecider {
  private readonly stake: number;

  constructor(stake: number) {
    this.stake = stake;
  }

  decideActionPoints(me: ClanMember, other: ClanMember): number {
    if (other.clanId === me.clanId) return RUN_AWAY;
    const canKill = other.hitPoints <= pointsForShare(me, this.stake);
    return canKill ? Math.max(other.hitPoints, FREE_POINTS) : FREE_POINTS;
  }
}

/** Buys back what a friend has lost, for at most `stake` of its own hit points. */
export class Refuel implements ActionPointDecider {
  private readonly stake: number;

  constructor(stake: number) {
    this.stake = stake;
  }

  decideActionPoints(me: ClanMember, other: ClanMember): number {
    const wounds = other.maxHitPoints - other.hitPoints;
    return other.clanId === me.clanId ? Math.min(wounds, pointsForShare(me, this.stake)) : RUN_AWAY;
  }
}
