import type { Game } from "@clanmelee/engine";
import type { Database } from "@clanmelee/store";
import type { HighScoreRows } from "./schemas.ts";

const ROWS = 10;

/** The best of those who share a course with this person, and the person's own wherever it stands. */
export function readTable(db: Database, accountId: string, game: Game, board: string): Promise<HighScoreRows> {
  return db.$queryRaw<HighScoreRows>`
    SELECT rank, name, score, milliseconds, mine FROM (
      SELECT name, score, milliseconds, "accountId" = ${accountId}::uuid AS mine,
        rank() OVER (ORDER BY score DESC, milliseconds)::int AS rank,
        row_number() OVER (ORDER BY score DESC, milliseconds, "achievedAt") AS line
      FROM "HighScore" JOIN "Account" ON id = "accountId"
      WHERE game = ${game.id} AND "rulesVersion" = ${game.rulesVersion} AND board = ${board}
        AND ("accountId" = ${accountId}::uuid OR "accountId" IN (
          SELECT other."accountId" FROM "Enrolment" own JOIN "Enrolment" other USING ("courseId")
          WHERE own."removedAt" IS NULL AND other."removedAt" IS NULL AND own."accountId" = ${accountId}::uuid))
    ) ranked
    WHERE line <= ${ROWS} OR mine ORDER BY line`;
}
