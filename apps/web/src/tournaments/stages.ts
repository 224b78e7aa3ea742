import type { TournamentView } from "@clanmelee/client";

/** For what to offer a student. The server's clock decides. */
export const mayHandIn = ({ stage, extendedUntil }: TournamentView): boolean =>
  stage === "open" || (extendedUntil !== null && new Date(extendedUntil) > new Date());

export const isFinalPlayed = ({ stage }: TournamentView): boolean => stage === "review" || stage === "published";
