import { ClanMember } from "./clan-member.ts";
import { CLAN_SHIFT, MAX_SHIFT, TEN_BITS, typeOf } from "./state.ts";
import { defineStateProperties } from "./state-properties.ts";

class OtherMember {
  // Not a private field: defining one is slow in code that has not been optimised yet. A clan that overwrites this
  // misleads only itself.
  declare readonly packedState: number;

  constructor(state: number) {
    this.packedState = state;
  }

  static {
    // It is an `instanceof ClanMember` without that class's fields, so the compiler can usually avoid allocating it.
    Object.setPrototypeOf(this.prototype, ClanMember.prototype);
    this.prototype.constructor = ClanMember;
    defineStateProperties(this.prototype, {
      clanId() {
        return (this.packedState >> CLAN_SHIFT) & TEN_BITS;
      },
      type() {
        return typeOf(this.packedState);
      },
      hitPoints() {
        return this.packedState & TEN_BITS;
      },
      maxHitPoints() {
        return (this.packedState >> MAX_SHIFT) & TEN_BITS;
      },
    });
  }
}

/** What a strategy gets as `other`: a picture that never changes, and cannot decide. */
export const Snapshot = OtherMember as unknown as new (state: number) => ClanMember;
