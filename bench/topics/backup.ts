import { randomBytes } from "node:crypto";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openStore, type Database } from "@clanmelee/store";
import pino from "pino";
import { startServer, temporaryFolder } from "../../test/server/index.ts";
import { timeCommand } from "../support/commands.ts";
import { inKb, inSeconds, report, section, timed } from "../support/figures.ts";

const UPLOAD_BYTES = 20_000;

async function fill(db: Database, uploads: number): Promise<void> {
  const owner = await db.user.create({ data: { name: "Ada", email: "ada@example.edu" } });
  const { id: courseId } = await db.course.create({ data: { name: "Patterns" } });
  const tournament = await db.tournament.create({
    data: { courseId, name: "Melee", game: "melee", settingsJson: "{}", finalSeed: "" },
  });
  for (let version = 1; version <= uploads; version++) {
    const file = { fileName: "clan.zip", size: UPLOAD_BYTES, sha256: "" };
    const upload = { create: { bytes: randomBytes(UPLOAD_BYTES) } };
    await db.submission.create({
      data: { tournamentId: tournament.id, ownerId: owner.id, version, status: "rejected", ...file, upload },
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
  {
    await using store = await openStore({ dataFolder }, pino({ level: "silent" }));
    await fill(store.db, uploads);
  }
  await using server = await startServer({ dataFolder });
  const saving = timeCommand(["backup", file, "--data", dataFolder]);
  const waitMs = await longestWait(server.url, saving);
  report("backup", inSeconds((await saving).ms), inKb((await stat(file)).size));
  report("  longest wait of a request", inSeconds(waitMs));
  report("restore", inSeconds((await timeCommand(["restore", file, "--data", copy])).ms));
}

export async function backup(): Promise<void> {
  for (const uploads of [300, 3000]) await section(`backup, ${uploads} uploads of 20 KB`, () => measure(uploads));
}
