import { randomBytes, randomUUID } from "node:crypto";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { withDatabase, type Database } from "@clanmelee/store";
import pino from "pino";
import { copyBlankDatabase, startServer, temporaryFolder } from "../../test/server/index.ts";
import { timeCommand } from "../support/commands.ts";
import { inKb, inSeconds, timed } from "../support/figures.ts";
import { headingFor, report, tabulate } from "../support/tables.ts";

const UPLOAD_BYTES = 20_000;
const WRITTEN_AT_ONCE = 100;

async function fill(db: Database, uploads: number): Promise<void> {
  const owner = await db.user.create({ data: { name: "Ada", email: "ada@example.edu" } });
  const { id: courseId } = await db.course.create({ data: { name: "Patterns" } });
  const tournament = await db.tournament.create({
    data: { courseId, name: "Melee", game: "melee", settingsJson: "{}", finalSeed: "" },
  });
  const ids = Array.from({ length: uploads }, () => randomUUID());
  const file = { tournamentId: tournament.id, ownerId: owner.id, fileName: "clan.zip", size: UPLOAD_BYTES, sha256: "" };
  await db.submission.createMany({
    data: ids.map((id, index) => ({ ...file, id, version: index + 1, status: "rejected" })),
  });
  while (ids.length > 0) {
    const batch = ids.splice(0, WRITTEN_AT_ONCE);
    await db.upload.createMany({
      data: batch.map((submissionId) => ({ submissionId, bytes: randomBytes(UPLOAD_BYTES) })),
    });
  }
}

/** A backup keeps a self-contained server's requests waiting. */
async function longestWait(url: string, during: Promise<unknown>): Promise<number> {
  const state = { isOver: false, longest: 0 };
  const over = during.finally(() => (state.isOver = true));
  while (!state.isOver) {
    const [ms] = await timed(async () => (await fetch(`${url}/api/setup`)).text());
    state.longest = Math.max(state.longest, ms);
    await sleep(50);
  }
  await over;
  return state.longest;
}

async function measure(uploads: number): Promise<void> {
  await using folder = await temporaryFolder();
  const [dataFolder, copy, file] = [join(folder.path, "data"), join(folder.path, "copy"), join(folder.path, "backup")];
  await copyBlankDatabase(dataFolder);
  await using server = await startServer({ dataFolder });
  await withDatabase({ dataFolder }, pino({ level: "silent" }), (db) => fill(db, uploads));
  const saving = timeCommand(["backup", file, "--data", dataFolder]);
  const waitMs = await longestWait(server.url, saving);
  report("`backup`", inSeconds((await saving).ms), inKb((await stat(file)).size));
  report("Longest wait of a request meanwhile", inSeconds(waitMs));
  report("`restore`, into a new folder", inSeconds((await timeCommand(["restore", file, "--data", copy])).ms));
}

export const backup = (): Promise<void> =>
  tabulate("Backups, at 20 KB an upload", [300, 3000], headingFor("upload"), measure);
