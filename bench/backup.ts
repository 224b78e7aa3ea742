// How long a backup and a restore take, and for how long a backup keeps a self-contained server's requests waiting.
import { randomBytes } from "node:crypto";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import { openStore, type Database } from "@clanmelee/store";
import pino from "pino";
import { run, startServer, temporaryFolder } from "../test/server/index.ts";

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

async function seconds(args: string[]): Promise<string> {
  const start = performance.now();
  const { status, stderr } = await run(args);
  if (status !== 0) throw new Error(stderr);
  return ((performance.now() - start) / 1000).toFixed(1);
}

async function longestWait(url: string, during: Promise<unknown>): Promise<string> {
  const state = { isOver: false, longest: 0 };
  const over = during.finally(() => (state.isOver = true));
  while (!state.isOver) {
    const start = performance.now();
    await (await fetch(`${url}/api/setup`)).text();
    state.longest = Math.max(state.longest, performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  await over;
  return (state.longest / 1000).toFixed(1);
}

for (const uploads of [300, 3000]) {
  await using folder = await temporaryFolder();
  const [dataFolder, copy, file] = [join(folder.path, "data"), join(folder.path, "copy"), join(folder.path, "backup")];
  {
    await using store = await openStore({ dataFolder }, pino({ level: "silent" }));
    await fill(store.db, uploads);
  }
  await using server = await startServer({ dataFolder });
  const backup = seconds(["backup", file, "--data", dataFolder]);
  const wait = await longestWait(server.url, backup);
  const megabytes = ((await stat(file)).size / 1e6).toFixed(0);
  console.log(
    `${uploads} uploads of 20 KB: backup ${await backup} s (${megabytes} MB), longest wait of a request ${wait} s, ` +
      `restore ${await seconds(["restore", file, "--data", copy])} s`,
  );
}
