import { startingHitPoints } from "./rules.ts";
import { hitPointsOf, maxHitPointsOf, type ClanMemberType } from "./state.ts";
import { defineStateProperties } from "./state-properties.ts";
import { refuseDecision } from "./violations.ts";

/** A strategy: how many action points a member spends when it meets another. */
export interface ActionPointDecider {
  /**
   * A warrior's points hurt `other` and a healer's heal it, friend or foe. Up to 10 are free; every 2 more cost `me`
   * 1 hit point. 0 runs away.
   */
  decideActionPoints(me: ClanMember, other: ClanMember): number;
}

/** The way to a member's private fields. Unlike its getters, a clan can neither reach nor override it. */
interface MemberRecords {
  isMember(value: unknown): value is ClanMember;
  clanIdOf(member: ClanMember): unknown;
  typeOf(member: ClanMember): unknown;
  requestOf(member: ClanMember): unknown;
  deciderOf(member: ClanMember): unknown;
  isEnlisted(member: ClanMember): boolean;
  /** From now on the member reads its hit points from this slot of the table. */
  enlist(member: ClanMember, slot: number): void;
  useTable(states: ArrayLike<number>): void;
}

export let records: MemberRecords;
let table: ArrayLike<number> | undefined;

/** One warrior or healer. Use it as it is, or extend it. */
export class ClanMember {
  declare readonly clanId: number;
  declare readonly type: ClanMemberType;
  declare readonly hitPoints: number;
  /** Falls by 1 with every interaction. */
  declare readonly maxHitPoints: number;

  readonly #clanId: number;
  readonly #type: ClanMemberType;
  readonly #request: number;
  readonly #decider: ActionPointDecider;
  #slot = -1;

  /** `hitPoints` is rounded down, and held at 1,000. */
  constructor(clanId: number, type: ClanMemberType, hitPoints: number, decider: ActionPointDecider) {
    this.#clanId = clanId;
    this.#type = type;
    this.#request = hitPoints;
    this.#decider = decider;
  }

  /** Asks the decider. A subclass may override this. */
  decideActionPoints(other: ClanMember): number {
    if (!(#decider in this)) refuseDecision();
    return this.#decider.decideActionPoints(this, other);
  }

  static {
    defineStateProperties(this.prototype, {
      clanId() {
        return this.#clanId;
      },
      type() {
        return this.#type;
      },
      hitPoints() {
        const slot = this.#slot;
        return slot < 0 || table === undefined ? startingHitPoints(this.#request) : hitPointsOf(table[slot]!);
      },
      maxHitPoints() {
        const slot = this.#slot;
        return slot < 0 || table === undefined ? startingHitPoints(this.#request) : maxHitPointsOf(table[slot]!);
      },
    });

    records = {
      isMember: (value) => typeof value === "object" && value !== null && #slot in value,
      clanIdOf: (member) => member.#clanId,
      typeOf: (member) => member.#type,
      requestOf: (member) => member.#request,
      deciderOf: (member) => member.#decider,
      isEnlisted: (member) => member.#slot >= 0,
      enlist: (member, slot) => void (member.#slot = slot),
      useTable: (states) => void (table = states),
    };
  }
}
