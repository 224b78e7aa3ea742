import { games } from "@clanmelee/registry";
import type { Store } from "@clanmelee/store";
import { startPractice } from "../kinds/practice/start.ts";
import type { GameAssets } from "../http/game-assets.ts";
import { createTournament } from "../tournaments/create.ts";
import { createCourse } from "../courses/create.ts";

/** A course in which the example clans are playing each other. Returns the tournament's id. */
export async function openExample(store: Store, assets: GameAssets, instructorId: string): Promise<string> {
  const game = games[0]!;
  const course = await createCourse(store.db, "Example course", instructorId);
  const { id } = await createTournament(store.db, {
    courseId: course.id,
    name: "Example tournament",
    game: game.id,
    settings: game.settings.parse({}),
    opponents: await assets.exampleNames(game),
  });
  await startPractice(store, assets, { tournamentId: id, startedById: instructorId });
  return id;
}
