import { clanIdOf, hitPointsOf, maxHitPointsOf, MAX_HIT_POINTS, mostPoints, typeOf } from "@clanmelee/sdk/internal";
import type { Company, Field } from "./field.ts";

const describeMember = (state: number): string => `${typeOf(state)} (${hitPointsOf(state)}/${maxHitPointsOf(state)})`;

/** Names the two members whose meeting a clan failed at: the first whose partner it did not replace by an answer. */
export function describeUnanswered({ states, partners }: Field, { board, start, size }: Company): string | undefined {
  const member = board.exchange.subarray(0, size).findIndex((word) => word > mostPoints(MAX_HIT_POINTS));
  if (member < 0) return undefined;
  const me = states[start + member]!;
  const other = states[partners[start + member]!]!;
  const side = clanIdOf(me) === clanIdOf(other) ? "a friendly" : "an enemy";
  return `Your ${describeMember(me)} had met ${side} ${describeMember(other)}.`;
}
