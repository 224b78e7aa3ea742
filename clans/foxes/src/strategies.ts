import type { ActionPointDecider, ClanMember } from "@clanmelee/sdk";

const RUN_AWAY = 0;
const FREE_POINTS = 10;

/** Spends the same on whoever it meets. The decorators below make something sensible of it. */
export class Always implements ActionPointDecider {
  private readonly points: number;

  constructor(points: number = FREE_POINTS) {
    this.points = points;
  }

  decideActionPoints(): number {
    return this.points;
  }
}

/** A decorator is a strategy that wraps another, changes one thing, and leaves the rest to the one inside. */
abstract class Decorator implements ActionPointDecider {
  protected readonly inner: ActionPointDecider;

  constructor(inner: ActionPointDecider) {
    this.inner = inner;
  }

  abstract decideActionPoints(me: ClanMember, other: ClanMember): number;
}

/** Keeps a warrior from hurting its friends, and a healer from healing its enemies. */
export class Loyal extends Decorator {
  decideActionPoints(me: ClanMember, other: ClanMember): number {
    const wouldBetray = (other.clanId === me.clanId) === (me.type === "warrior");
    return wouldBetray ? RUN_AWAY : this.inner.decideActionPoints(me, other);
  }
}

/** Runs from any enemy warrior of at least its own strength, since half of all blows miss a runner. */
export class Wary extends Decorator {
  decideActionPoints(me: ClanMember, other: ClanMember): number {
    const isThreat = other.clanId !== me.clanId && other.type === "warrior" && other.hitPoints >= me.hitPoints;
    return isThreat ? RUN_AWAY : this.inner.decideActionPoints(me, other);
  }
}

/** Finishes off anyone with at most half of its own hit points, which costs it less than a quarter of them. */
export class Pouncing extends Decorator {
  decideActionPoints(me: ClanMember, other: ClanMember): number {
    const usual = this.inner.decideActionPoints(me, other);
    return 2 * other.hitPoints <= me.hitPoints ? Math.max(usual, other.hitPoints) : usual;
  }
}
