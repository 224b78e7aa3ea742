import { ClanMember } from "./clan-member.ts";
import { clanIdOf, hitPointsOf, maxHitPointsOf, typeOf } from "./state.ts";
import { defineStateProperties } from "./state-properties.ts";

class Snapshot {
  // Not a private field: defining one is slow in code that has not been optimised yet. A clan that overwrites this
  // misleads only itself.
  declare readonly packedState: number;

  constructor(state: number) {
    this.packedState = state;
  }

  static {
    // It is an `instanceof ClanMember` without that class's fields, so the compiler can usually avoid allocating it.
    Object.setPrototypeOf(this.prototype, ClanMember.prototype);
    defineStateProperties(this.prototype, {
      clanId() {
        return clanIdOf(this.packedState);
      },
      type() {
        return typeOf(this.packedState);
      },
      hitPoints() {
        return hitPointsOf(this.packedState);
      },
      maxHitPoints() {
        return maxHitPointsOf(this.packedState);
      },
    });
  }
}

/** What a strategy gets as `other`: a picture that never changes, and cannot decide. */
export function snapshotOf(state: number): ClanMember {
  return new Snapshot(state) as unknown as ClanMember;
}
