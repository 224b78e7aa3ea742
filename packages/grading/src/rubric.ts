import { DEFAULT_MARK_WEIGHTS } from "@clanmelee/engine";
import type { Criterion, Prisma } from "@clanmelee/store";

/** What a new tournament's grade is made of. */
export const DEFAULT_RUBRIC: Omit<Criterion, "tournamentId">[] = [
  { key: "compiles", title: "Compiles", outOf: DEFAULT_MARK_WEIGHTS.compiles, isAutomatic: true },
  {
    key: "playsWithoutFault",
    title: "Plays without a fault",
    outOf: DEFAULT_MARK_WEIGHTS.playsWithoutFault,
    isAutomatic: true,
  },
  { key: "design", title: "Design", outOf: 20, isAutomatic: false },
  { key: "style", title: "Style", outOf: 20, isAutomatic: false },
  { key: "tests", title: "Unit tests", outOf: 20, isAutomatic: false },
  { key: "git", title: "Use of git", outOf: 20, isAutomatic: false },
].map((criterion, position) => ({ ...criterion, position }));

export const readRubric = (db: Prisma.TransactionClient, tournamentId: string): Promise<Criterion[]> =>
  db.criterion.findMany({ where: { tournamentId }, orderBy: { position: "asc" } });
