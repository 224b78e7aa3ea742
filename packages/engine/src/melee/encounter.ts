import { clanIdOf, hitPointsOf, isState, maxHitPointsOf, typeOf } from "@clanmelee/sdk/internal";
import { CURSOR, type Company } from "./board.ts";
import type { Field } from "./field.ts";
import { deskOf } from "./pairing.ts";

const describeMember = (state: number): string => `${typeOf(state)} (${hitPointsOf(state)}/${maxHitPointsOf(state)})`;

/** Names the two members whose meeting a clan failed at: the first whose partner it did not replace by an answer. */
export function describeUnanswered({ states, pairing }: Field, { board, start, size }: Company): string | undefined {
  const member = board.exchange
    .subarray(0, size)
    .findIndex((word, position) => position >= board.header[CURSOR]! && isState(word));
  if (member < 0) return undefined;
  const me = states[start + member]!;
  const other = pairing.desks[deskOf(pairing.tickets[start + member]!)]!;
  const side = clanIdOf(me) === clanIdOf(other) ? "a friendly" : "an enemy";
  return `Your ${describeMember(me)} had met ${side} ${describeMember(other)}.`;
}
