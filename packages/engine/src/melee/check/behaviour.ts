import type { ClanMemberType } from "@clanmelee/sdk";
import type { Finding } from "../../examiner.ts";
import { sumOf } from "../../sums.ts";
import type { Behaviour, Tally } from "./simulated-round.ts";
import { warning } from "./warning.ts";

type Side = "friends" | "enemies";

/** With fewer encounters, a careful strategy might have had reason to avoid them all. */
const LEAST_ENCOUNTERS = 10;
const REMEDY = "The comparison of other.clanId with me.clanId is probably the wrong way round.";

const SIDES: Record<ClanMemberType, { right: Side; wrong: Side; kind: string; message: string }> = {
  warrior: {
    right: "enemies",
    wrong: "friends",
    kind: "hits-friends",
    message: `These warriors hit only their own clan: in the check they attacked friends, and ran from every enemy. ${REMEDY}`,
  },
  healer: {
    right: "friends",
    wrong: "enemies",
    kind: "heals-enemies",
    message: `These healers heal only other clans: in the check they gave points to enemies, and none to any friend. ${REMEDY}`,
  },
};

const totalOf = (behaviours: Behaviour[], side: Side): Tally => ({
  met: sumOf(behaviours, (behaviour) => behaviour[side].met),
  acted: sumOf(behaviours, (behaviour) => behaviour[side].acted),
});

/** Warns of each strategy that mostly acts on the wrong side, and never on the right one. */
export function behaviourWarnings(behaviours: Behaviour[]): Finding[] {
  const byStrategy = Map.groupBy(behaviours, ({ type, offset }) => `${type} ${offset}`);
  return [...byStrategy.values()].flatMap((alike) => {
    const { type, offset } = alike[0]!;
    const { kind, message, ...sides } = SIDES[type];
    const right = totalOf(alike, sides.right);
    const wrong = totalOf(alike, sides.wrong);
    const isReversed = right.met >= LEAST_ENCOUNTERS && right.acted === 0 && wrong.acted > wrong.met / 2;
    return isReversed ? [warning(kind, message, offset)] : [];
  });
}
