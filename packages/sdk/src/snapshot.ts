import { ClanMember, guardAssignments } from "./clan-member.ts";
import { clanIdOf, hitPointsOf, maxHitPointsOf, typeOf, type ClanMemberType } from "./state.ts";

class Snapshot {
  readonly #state: number;

  constructor(state: number) {
    this.#state = state;
  }

  get clanId(): number {
    return clanIdOf(this.#state);
  }

  get type(): ClanMemberType {
    return typeOf(this.#state);
  }

  get hitPoints(): number {
    return hitPointsOf(this.#state);
  }

  get maxHitPoints(): number {
    return maxHitPointsOf(this.#state);
  }
}

// It is an `instanceof ClanMember` without that class's fields, so the compiler can usually avoid allocating it.
Object.setPrototypeOf(Snapshot.prototype, ClanMember.prototype);
guardAssignments(Snapshot.prototype);

/** What a strategy gets as `other`: a picture that never changes, and cannot decide. */
export function snapshotOf(state: number): ClanMember {
  return new Snapshot(state) as unknown as ClanMember;
}
