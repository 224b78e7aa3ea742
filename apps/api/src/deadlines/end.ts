import type { Participant, Tournament } from "@clanmelee/store";

/** The last moment at which a participant may hand in, in milliseconds. It is infinite while nothing limits it. */
export function endOfHandIn(
  { deadline, closedAt }: Pick<Tournament, "deadline" | "closedAt">,
  { extendedUntil }: Pick<Participant, "extendedUntil">,
): number {
  const ends = [deadline, closedAt].flatMap((date) => date?.getTime() ?? []);
  return Math.max(Math.min(...ends), extendedUntil?.getTime() ?? 0);
}
