import type { ActionPointDecider } from "@clanmelee/sdk";

const RUN_AWAY = 0;
const FREE_POINTS = 10;

// A strategy without settings or memory needs no class: any object with the right method is a decider.

/** Never pays for anything, so only enemies and old age can wear it down. */
export const bite: ActionPointDecider = {
  decideActionPoints: (me, other) => (other.clanId === me.clanId ? RUN_AWAY : FREE_POINTS),
};

/** Goes for the kill. A stronger warrior would probably kill it anyway, so against one it spends its whole life. */
export const swarmTheStrong: ActionPointDecider = {
  decideActionPoints(me, other) {
    if (other.clanId === me.clanId) return RUN_AWAY;
    const outmatched = other.type === "warrior" && other.hitPoints > me.hitPoints;
    return outmatched ? FREE_POINTS + 2 * me.hitPoints : Math.max(FREE_POINTS, other.hitPoints);
  },
};

/** Healing works on enemies too, so it runs from them. */
export const groom: ActionPointDecider = {
  decideActionPoints: (me, other) => (other.clanId === me.clanId ? FREE_POINTS : RUN_AWAY),
};

/** Gives its life for a friend, but only if none of the healing is wasted. */
export const feed: ActionPointDecider = {
  decideActionPoints(me, other) {
    if (other.clanId !== me.clanId) return RUN_AWAY;
    const everything = FREE_POINTS + 2 * me.hitPoints;
    return other.maxHitPoints - other.hitPoints > everything ? everything : FREE_POINTS;
  },
};
