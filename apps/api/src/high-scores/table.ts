import type { Game } from "@clanmelee/engine";
import type { Database } from "@clanmelee/store";
import type { HighScoreRows } from "./schemas.ts";

const ROWS = 10;

/** The best of those who share a course with this person, and the person's own wherever it stands. */
export function readTable(db: Database, userId: string, game: Game, board: string): Promise<HighScoreRows> {
  return db.$queryRaw<HighScoreRows>`
    SELECT rank, name, score, milliseconds, mine FROM (
      SELECT name, score, milliseconds, "userId" = ${userId}::uuid AS mine,
        rank() OVER (ORDER BY score DESC, milliseconds)::int AS rank,
        row_number() OVER (ORDER BY score DESC, milliseconds, "achievedAt") AS line
      FROM "HighScore" JOIN "User" ON id = "userId"
      WHERE game = ${game.id} AND "rulesVersion" = ${game.rulesVersion} AND board = ${board}
        AND ("userId" = ${userId}::uuid OR "userId" IN (
          SELECT other."userId" FROM "Membership" own JOIN "Membership" other USING ("courseId")
          WHERE own."userId" = ${userId}::uuid))
    ) ranked
    WHERE line <= ${ROWS} OR mine ORDER BY line`;
}
