import type { TournamentView } from "@clanmelee/client";

/** Only decides which controls a student sees. The server enforces the deadline by its own clock. */
export const mayHandIn = ({ stage, extendedUntil }: TournamentView): boolean =>
  stage === "open" || (extendedUntil !== null && new Date(extendedUntil) > new Date());

export const isFinalPlayed = ({ stage }: TournamentView): boolean => stage === "review" || stage === "published";
