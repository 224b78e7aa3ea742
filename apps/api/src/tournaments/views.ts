import { hash } from "node:crypto";
import { fromJson, stageOf, type Database, type Tournament } from "@clanmelee/store";
import type * as z from "zod";
import { extensionOf } from "../deadlines/extensions.ts";
import { finalStatusOf } from "../stages/final-status.ts";
import type { tournament } from "./schemas.ts";

export async function viewTournament(
  db: Database,
  row: Tournament,
  { user, isStaff }: { user: { id: string }; isStaff: boolean },
): Promise<z.output<typeof tournament>> {
  return {
    ...row,
    settings: fromJson(row.settingsJson),
    schedule: fromJson(row.scheduleJson ?? "null"),
    stage: await stageOf(db, row),
    finalStatus: await finalStatusOf(db, row),
    extendedUntil: isStaff ? null : await extensionOf(db, row.id, user.id),
    publicToken: isStaff ? row.publicToken : null,
    finalSeedHash: hash("sha256", row.finalSeed),
    finalSeed: row.publishedAt && row.finalSeed,
  };
}
