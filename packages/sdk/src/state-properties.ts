import type { ClanMemberType } from "./state.ts";
import { refuseAssignment } from "./violations.ts";

export const STATE_PROPERTIES = ["clanId", "type", "hitPoints", "maxHitPoints"] as const;

interface StateGetters<Member> {
  clanId: (this: Member) => number;
  type: (this: Member) => ClanMemberType;
  hitPoints: (this: Member) => number;
  maxHitPoints: (this: Member) => number;
}

/** To the type checker these are read-only fields. They are accessors, so that an assignment is noticed. */
export function defineStateProperties<Member>(prototype: Member, getters: StateGetters<Member>): void {
  for (const property of STATE_PROPERTIES) {
    Object.defineProperty(prototype, property, {
      configurable: true,
      get: getters[property],
      set() {
        refuseAssignment(property);
      },
    });
  }
}
