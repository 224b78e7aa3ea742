import type { ActionPointDecider, ClanMember } from "@clanmelee/sdk";

const RUN_AWAY = 0;
const FREE_POINTS = 10;
const HEALTHY_SHARE = 0.5;

/** The maximum falls by 1 in this very interaction, so the last missing hit point cannot be given back. */
function curableWounds(member: ClanMember): number {
  return Math.max(0, member.maxHitPoints - 1 - member.hitPoints);
}

/** Pays to heal any friend, and keeps its last hit point. Each one paid comes back as two. */
export class Restore implements ActionPointDecider {
  decideActionPoints(me: ClanMember, other: ClanMember): number {
    if (other.clanId !== me.clanId) return RUN_AWAY;
    return Math.min(curableWounds(other), FREE_POINTS + 2 * (me.hitPoints - 1));
  }
}

/** Pays only for warriors, and only with half of its health, so that it is still there for the next one. */
export class TendWarriors implements ActionPointDecider {
  decideActionPoints(me: ClanMember, other: ClanMember): number {
    if (other.clanId !== me.clanId) return RUN_AWAY;
    return other.type === "warrior" ? Math.min(curableWounds(other), FREE_POINTS + me.hitPoints) : FREE_POINTS;
  }
}

/** Fights hard while it is healthy, and trusts the healers to refund the cost. */
export class Smite implements ActionPointDecider {
  decideActionPoints(me: ClanMember, other: ClanMember): number {
    if (other.clanId === me.clanId) return RUN_AWAY;
    const isHealthy = me.hitPoints >= me.maxHitPoints * HEALTHY_SHARE;
    return isHealthy ? Math.max(FREE_POINTS, Math.min(other.hitPoints, me.hitPoints)) : FREE_POINTS;
  }
}

/** Pays only against warriors: an enemy healer can do the monastery no direct harm. */
export class Defend implements ActionPointDecider {
  decideActionPoints(me: ClanMember, other: ClanMember): number {
    if (other.clanId === me.clanId) return RUN_AWAY;
    return other.type === "warrior" && other.hitPoints <= me.hitPoints
      ? Math.max(FREE_POINTS, other.hitPoints)
      : FREE_POINTS;
  }
}
