import { clanIdOf, hitPointsOf, maxHitPointsOf, typeOf } from "@clanmelee/sdk/internal";
import { firstUnanswered, type ClanRange } from "./shared-buffer.ts";
import type { Population } from "./population.ts";

const describeMember = (state: number): string => `${typeOf(state)} (${hitPointsOf(state)}/${maxHitPointsOf(state)})`;

export function describeEncounter(me: number, other: number): string {
  const side = clanIdOf(me) === clanIdOf(other) ? "a friendly" : "an enemy";
  return `Your ${describeMember(me)} had met ${side} ${describeMember(other)}.`;
}

/** Describes the two members whose encounter a clan failed to answer. */
export function describeUnanswered(
  { states, pairing }: Population,
  { buffer, start, size }: ClanRange,
): string | undefined {
  const member = firstUnanswered(buffer);
  if (member < 0 || member >= size) return undefined;
  return describeEncounter(states[start + member]!, pairing.words[start + member]!);
}
