import type { ActionPointDecider, ClanMember } from "@clanmelee/sdk";
import type { Census } from "./census.ts";

const RUN_AWAY = 0;
const FREE_POINTS = 10;

/** Kills an enemy up to its own size, and never costs more than half of its hit points. */
function hardBlow(me: ClanMember, enemy: ClanMember): number {
  return Math.max(FREE_POINTS, Math.min(enemy.hitPoints, me.hitPoints));
}

/** Shared memory: pays only to hurt the clan that is ahead, and lets the others wear each other out. */
export class HuntTheLeader implements ActionPointDecider {
  private readonly census: Census;

  constructor(census: Census) {
    this.census = census;
  }

  decideActionPoints(me: ClanMember, other: ClanMember): number {
    if (other.clanId === me.clanId) return RUN_AWAY;
    this.census.record(other);
    return this.census.isLeader(other.clanId) ? hardBlow(me, other) : FREE_POINTS;
  }
}

/** Private memory: hits hard from the second meeting with a clan on. Every member needs an instance of its own. */
export class HoldGrudges implements ActionPointDecider {
  private readonly clansMet: Set<number> = new Set();

  decideActionPoints(me: ClanMember, other: ClanMember): number {
    if (other.clanId === me.clanId) return RUN_AWAY;
    if (this.clansMet.has(other.clanId)) return hardBlow(me, other);
    this.clansMet.add(other.clanId);
    return FREE_POINTS;
  }
}

/** A healer can do nothing to an enemy, but it can tell the hunters what it ran from. */
export class Scout implements ActionPointDecider {
  private readonly census: Census;

  constructor(census: Census) {
    this.census = census;
  }

  decideActionPoints(me: ClanMember, other: ClanMember): number {
    if (other.clanId !== me.clanId) this.census.record(other);
    return other.clanId === me.clanId ? FREE_POINTS : RUN_AWAY;
  }
}

/** Pays only for a friend that is worse off than any it has treated before. */
export class Triage implements ActionPointDecider {
  private worstWounds: number = FREE_POINTS;

  decideActionPoints(me: ClanMember, other: ClanMember): number {
    if (other.clanId !== me.clanId) return RUN_AWAY;
    const wounds = other.maxHitPoints - other.hitPoints;
    if (wounds <= this.worstWounds) return FREE_POINTS;
    this.worstWounds = wounds;
    return Math.min(wounds, FREE_POINTS + me.hitPoints);
  }
}
