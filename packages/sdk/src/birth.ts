import { MAX_HIT_POINTS } from "./rules.ts";
import { MAX_CLAN_ID, packState, type ClanMemberType } from "./state.ts";

/** Arguments that are out of the ordinary, kept as they were given. They may be of any type at all. */
export interface OddBirth {
  clanId: number;
  type: ClanMemberType;
  hitPoints: number;
}

/**
 * What a member was made with. Nearly always that is a state, which takes no room of its own: a melee reads every
 * member in every turn, so the smaller they are, the faster it goes.
 */
export type Birth = number | OddBirth;

export function birthOf(clanId: number, type: ClanMemberType, hitPoints: number): Birth {
  const healer = type === "healer";
  const isOrdinary =
    healer !== (type === "warrior") &&
    typeof clanId === "number" &&
    clanId === (clanId & MAX_CLAN_ID) &&
    typeof hitPoints === "number" &&
    hitPoints >= 1 &&
    hitPoints < MAX_HIT_POINTS + 1;
  return isOrdinary ? packState(clanId, healer, hitPoints | 0, hitPoints | 0) : { clanId, type, hitPoints };
}
