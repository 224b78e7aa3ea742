// A member's whole state in one 31-bit integer. From the lowest bit: hit points (10 bits), healer (1), maximum (10),
// clan id (10). 0 stands for nobody. A living member's state is larger than any number of points.

export type ClanMemberType = "warrior" | "healer";

const TEN_BITS = 1023;
const HEALER_SHIFT = 10;
const MAX_SHIFT = 11;
const CLAN_SHIFT = 21;

export function packState(clanId: number, healer: boolean, hitPoints: number, maxHitPoints: number): number {
  return hitPoints | ((healer ? 1 : 0) << HEALER_SHIFT) | (maxHitPoints << MAX_SHIFT) | (clanId << CLAN_SHIFT);
}

export const hitPointsOf = (state: number): number => state & TEN_BITS;
export const maxHitPointsOf = (state: number): number => (state >> MAX_SHIFT) & TEN_BITS;
export const clanIdOf = (state: number): number => state >> CLAN_SHIFT;
/** 1 for a healer, 0 for a warrior. */
export const healerBitOf = (state: number): number => (state >> HEALER_SHIFT) & 1;
export const typeOf = (state: number): ClanMemberType => (healerBitOf(state) === 1 ? "healer" : "warrior");

/** The state after an interaction: these hit points, and a maximum that is 1 lower. */
export function aged(state: number, hitPoints: number): number {
  return ((state & ~TEN_BITS) - (1 << MAX_SHIFT)) | hitPoints;
}
