// A member's whole state in one 32-bit integer: hit points in bits 0 to 9, their maximum in 11 to 20, the clan id in 21
// to 30, and a healer has the sign. Any number of points fits below the maximum, so the two can be told apart.

export type ClanMemberType = "warrior" | "healer";

export const NOBODY = 0;
export const MAX_CLAN_ID = 1023;

// The getters that strategies call use these directly. Each further function on that path would have to be compiled
// in every isolate of every round.
export const TEN_BITS = 1023;
export const MAX_SHIFT = 11;
export const CLAN_SHIFT = 21;

export function packState(clanId: number, healer: boolean, hitPoints: number, maxHitPoints: number): number {
  return hitPoints | (maxHitPoints << MAX_SHIFT) | (clanId << CLAN_SHIFT) | (+healer << 31);
}

/** Tells a living member's state from a number of points, or from nobody. */
export function isState(word: number): boolean {
  return word >> MAX_SHIFT !== 0;
}

export function hitPointsOf(state: number): number {
  return state & TEN_BITS;
}

export function maxHitPointsOf(state: number): number {
  return (state >>> MAX_SHIFT) & TEN_BITS;
}

export function clanIdOf(state: number): number {
  return (state >> CLAN_SHIFT) & TEN_BITS;
}

export function typeOf(state: number): ClanMemberType {
  return state < 0 ? "healer" : "warrior";
}

/** The clan id and the type, with all other bits clear. */
export function identityOf(state: number): number {
  return state & (-1 << CLAN_SHIFT);
}

/** The state after an interaction: these hit points, and a maximum that is 1 lower. */
export function aged(state: number, hitPoints: number): number {
  return ((state & ~TEN_BITS) - (1 << MAX_SHIFT)) | hitPoints;
}
