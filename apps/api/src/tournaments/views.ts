import { hash } from "node:crypto";
import { stageOf } from "@clanmelee/grading";
import { scheduleOf, settingsOf, type Database, type Tournament } from "@clanmelee/store";
import type * as z from "zod";
import { extensionOf } from "../deadlines/extensions.ts";
import { finalStatusOf } from "../stages/final-status.ts";
import type { tournament } from "./schemas.ts";

export async function viewTournament(
  db: Database,
  row: Tournament,
  { enrolmentId, isStaff }: { enrolmentId: string; isStaff: boolean },
): Promise<z.output<typeof tournament>> {
  return {
    ...row,
    settings: settingsOf(row),
    schedule: scheduleOf(row),
    stage: await stageOf(db, row),
    finalStatus: await finalStatusOf(db, row),
    extendedUntil: isStaff ? null : await extensionOf(db, row.id, enrolmentId),
    publicToken: isStaff ? row.publicToken : null,
    finalSeedHash: hash("sha256", row.finalSeed),
    finalSeed: row.publishedAt && row.finalSeed,
  };
}
