import { ClanMember } from "./clan-member.ts";
import { clanIdOf, hitPointsOf, maxHitPointsOf, typeOf } from "./state.ts";
import { defineStateProperties } from "./state-properties.ts";

class Snapshot {
  readonly #state: number;

  constructor(state: number) {
    this.#state = state;
  }

  static {
    // It is an `instanceof ClanMember` without that class's fields, so the compiler can usually avoid allocating it.
    Object.setPrototypeOf(this.prototype, ClanMember.prototype);
    defineStateProperties(this.prototype, {
      clanId() {
        return clanIdOf(this.#state);
      },
      type() {
        return typeOf(this.#state);
      },
      hitPoints() {
        return hitPointsOf(this.#state);
      },
      maxHitPoints() {
        return maxHitPointsOf(this.#state);
      },
    });
  }
}

/** What a strategy gets as `other`: a picture that never changes, and cannot decide. */
export function snapshotOf(state: number): ClanMember {
  return new Snapshot(state) as unknown as ClanMember;
}
