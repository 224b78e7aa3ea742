import { clanIdOf, hitPointsOf, maxHitPointsOf, typeOf } from "@clanmelee/sdk/internal";
import { firstUnanswered, type Company } from "./board.ts";
import type { Field } from "./field.ts";

const describeMember = (state: number): string => `${typeOf(state)} (${hitPointsOf(state)}/${maxHitPointsOf(state)})`;

export function describeEncounter(me: number, other: number): string {
  const side = clanIdOf(me) === clanIdOf(other) ? "a friendly" : "an enemy";
  return `Your ${describeMember(me)} had met ${side} ${describeMember(other)}.`;
}

/** Names the two members whose meeting a clan failed at. */
export function describeUnanswered({ states, pairing }: Field, { board, start, size }: Company): string | undefined {
  const member = firstUnanswered(board);
  if (member < 0 || member >= size) return undefined;
  return describeEncounter(states[start + member]!, pairing.words[start + member]!);
}
