import { ClanMember, type ActionPointDecider } from "@clanmelee/sdk";

const RUN_AWAY = 0;
const FREE_POINTS = 10;
const CRUSHER_EFFORT = 0.3;
const STOMP_LIMIT = 50;

// Every member is made with a decider. The giants leave only one case to theirs: those they want nothing to do with.
const walkAway: ActionPointDecider = { decideActionPoints: () => RUN_AWAY };

/** All giants tell friend from enemy in the same way. A subclass says only what it does to those it cares about. */
abstract class Giant extends ClanMember {
  protected abstract pointsFor(other: ClanMember): number;

  override decideActionPoints(other: ClanMember): number {
    const isFriend = other.clanId === this.clanId;
    const isMyBusiness = this.type === "healer" ? isFriend : !isFriend;
    return isMyBusiness ? this.pointsFor(other) : super.decideActionPoints(other);
  }
}

/** Hits harder the healthier it is, but pays for no more damage than the enemy can take. */
export class Crusher extends Giant {
  constructor(clanId: number, hitPoints: number) {
    super(clanId, "warrior", hitPoints, walkAway);
  }

  protected pointsFor(enemy: ClanMember): number {
    const fullSwing = FREE_POINTS + Math.floor(this.hitPoints * CRUSHER_EFFORT);
    return Math.min(fullSwing, Math.max(FREE_POINTS, enemy.hitPoints));
  }
}

/** Flattens small enemies at once, and saves its strength against large ones. */
export class Stomper extends Giant {
  constructor(clanId: number, hitPoints: number) {
    super(clanId, "warrior", hitPoints, walkAway);
  }

  protected pointsFor(enemy: ClanMember): number {
    const isUnderfoot = enemy.hitPoints <= Math.min(STOMP_LIMIT, this.hitPoints);
    return isUnderfoot ? Math.max(FREE_POINTS, enemy.hitPoints) : FREE_POINTS;
  }
}

/** Heals only for free, to last as long as it can. */
export class Herbalist extends Giant {
  constructor(clanId: number, hitPoints: number) {
    super(clanId, "healer", hitPoints, walkAway);
  }

  protected pointsFor(): number {
    return FREE_POINTS;
  }
}

/** Pays up to half of its health to mend a friend's wounds. */
export class Bonesetter extends Giant {
  constructor(clanId: number, hitPoints: number) {
    super(clanId, "healer", hitPoints, walkAway);
  }

  protected pointsFor(friend: ClanMember): number {
    return Math.min(friend.maxHitPoints - friend.hitPoints, FREE_POINTS + this.hitPoints);
  }
}
