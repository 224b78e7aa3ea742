import { drawSeed, type GameSettings } from "@clanmelee/engine";
import { DEFAULT_RUBRIC } from "@clanmelee/grading";
import type { Database, Tournament } from "@clanmelee/store";

const FINAL_SEED_BYTES = 32;

interface NewTournament extends Pick<Tournament, "courseId" | "name" | "game"> {
  settings: GameSettings;
  opponents?: string[];
  deadline?: Date | null;
}

export function createTournament(db: Database, { settings, ...fields }: NewTournament): Promise<Tournament> {
  return db.tournament.create({
    data: {
      ...fields,
      settingsJson: JSON.stringify(settings),
      finalSeed: drawSeed(FINAL_SEED_BYTES),
      rubric: { createMany: { data: DEFAULT_RUBRIC } },
    },
  });
}
