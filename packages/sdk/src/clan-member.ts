import { birthOf, type Birth } from "./birth.ts";
import { startingHitPoints } from "./rules.ts";
import { defineStateProperties } from "./state-properties.ts";
import { CLAN_SHIFT, hitPointsOf, MAX_SHIFT, TEN_BITS, typeOf, type ClanMemberType } from "./state.ts";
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
  /**
   * From now on the member reads its hit points from this slot of the table. Answers with what it was made with, or
   * with the reason why it cannot enlist.
   */
  enlist(value: unknown, slot: number): Birth | "no member" | "again";
  /** Gives an enlisted member another slot. */
  move(member: ClanMember, slot: number): void;
  deciderOf(member: ClanMember): unknown;
  useTable(states: ArrayLike<number>): void;
}

export let records: MemberRecords;
/** A property that is set once is a constant to V8, which a variable is not. */
const melee: { table?: ArrayLike<number> } = {};

function hitPointsAt(birth: Birth): number {
  return typeof birth === "number" ? hitPointsOf(birth) : startingHitPoints(birth.hitPoints);
}

/** Accessors and private fields would leave JSON.stringify and the console with nothing to show. */
function toJSON(this: ClanMember): object {
  const ownFields = Object.entries(this).filter(([name]) => name !== "packedState");
  const { clanId, type, hitPoints, maxHitPoints } = this;
  return { clanId, type, hitPoints, maxHitPoints, ...Object.fromEntries(ownFields) };
}

/** One warrior or healer. Use it as it is, or extend it. */
export class ClanMember {
  declare readonly clanId: number;
  declare readonly type: ClanMemberType;
  declare readonly hitPoints: number;
  /** Falls by 1 with every interaction. */
  declare readonly maxHitPoints: number;

  readonly #decider: ActionPointDecider;
  // Starting as a small integer, it is stored as one, and the getters need not test what it is.
  readonly #birth: Birth = 0;
  #slot = -1;

  /** `hitPoints` is rounded down, and held at 1,000. */
  constructor(clanId: number, type: ClanMemberType, hitPoints: number, decider: ActionPointDecider) {
    this.#decider = decider;
    this.#birth = birthOf(clanId, type, hitPoints);
  }

  /** Asks the decider. A subclass may override this. */
  decideActionPoints(other: ClanMember): number {
    if (!(#decider in this)) refuseDecision();
    return this.#decider.decideActionPoints(this, other);
  }

  static {
    defineStateProperties(this.prototype, {
      clanId() {
        const birth = this.#birth;
        return typeof birth === "number" ? (birth >> CLAN_SHIFT) & TEN_BITS : birth.clanId;
      },
      type() {
        const birth = this.#birth;
        return typeof birth === "number" ? typeOf(birth) : birth.type;
      },
      hitPoints() {
        const slot = this.#slot;
        const { table } = melee;
        return slot < 0 || table === undefined ? hitPointsAt(this.#birth) : table[slot]! & TEN_BITS;
      },
      maxHitPoints() {
        const slot = this.#slot;
        const { table } = melee;
        return slot < 0 || table === undefined ? hitPointsAt(this.#birth) : (table[slot]! >> MAX_SHIFT) & TEN_BITS;
      },
    });

    Object.defineProperty(this.prototype, "toJSON", { value: toJSON, writable: true, configurable: true });

    records = {
      enlist(value, slot) {
        if (typeof value !== "object" || value === null || !(#slot in value)) return "no member";
        if (value.#slot >= 0) return "again";
        value.#slot = slot;
        return value.#birth;
      },
      move: (member, slot) => void (member.#slot = slot),
      deciderOf: (member) => member.#decider,
      useTable: (states) => void (melee.table = states),
    };
  }
}
