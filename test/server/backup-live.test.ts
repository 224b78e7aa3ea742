import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { backUp, restore } from "@clanmelee/store/backup";
import { Client } from "pg";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { embeddedSnapshot } from "../../packages/store/src/backup/embedded-snapshot.ts";
import { openEmbeddedDatabase } from "../../packages/store/src/embedded/index.ts";
import { newSnapshotName } from "../../packages/store/src/embedded/snapshot-schema.ts";
import { Clanmelee, copyBlankDatabase, temporaryFolder } from "./index.ts";
import { log } from "./support/platform.ts";

const folder = await temporaryFolder();
const dataFolder = join(folder.path, "data");
await copyBlankDatabase(dataFolder);
const database = await openEmbeddedDatabase(dataFolder, log);
const writer = await new Client(database.connection).connect();
afterAll(async () => {
  await writer.end();
  await database[Symbol.asyncDispose]();
  await folder[Symbol.asyncDispose]();
});

const rowsOf = async (client: Client, sql: string) => (await client.query({ text: sql, rowMode: "array" })).rows.flat();
const snapshots = (client: Client) => rowsOf(client, "SELECT nspname FROM pg_namespace WHERE nspname ~ 'snapshot'");
const usersIn = (client: Client) => rowsOf(client, `SELECT id || md5(name) FROM "Account" ORDER BY id`);

// Enough pages and bytes for many steps.
beforeAll(async () => {
  const insert = `INSERT INTO "Account" (id, name) SELECT gen_random_uuid(), $1 || n FROM generate_series(1, $2::int) n`;
  await writer.query(insert, ["x".repeat(300), 3000]);
  await writer.query(insert, [randomBytes(300_000).toString("hex"), 12]);
});

async function takeSnapshot(connection = database.connection) {
  const name = newSnapshotName();
  const client = (await new Client({ ...connection, application_name: name }).connect()).on("error", () => {});
  onTestFinished(() => client.end());
  return embeddedSnapshot(client, name);
}

async function outputFolder() {
  const made = await temporaryFolder();
  onTestFinished(async () => made[Symbol.asyncDispose]());
  return made.path;
}

test("a snapshot gives each row as it was, once, whatever is written between its steps", async () => {
  await writer.query(`
    CREATE TABLE parent (id int PRIMARY KEY, note text);
    CREATE TABLE child (id int PRIMARY KEY, parent int REFERENCES parent ON DELETE CASCADE, note text);
    CREATE INDEX ON child (parent);
    INSERT INTO parent SELECT n, repeat('p', CASE n % 500 WHEN 0 THEN 700000 ELSE 600 END) FROM generate_series(1, 2000) n;
    INSERT INTO child SELECT n, n, repeat('c', 600) FROM generate_series(1, 2000) n`);
  const tables = ["parent", "child"];
  const before = await Promise.all(tables.map((it) => rowsOf(writer, `SELECT row_to_json(t)::text FROM ${it} t`)));
  const changes = [
    "UPDATE parent SET note = 'changed' WHERE id % 3 = 0",
    "BEGIN; DELETE FROM parent; ROLLBACK",
    "UPDATE parent SET note = 'changed again' WHERE id % 2 = 0",
    "DELETE FROM parent WHERE id % 5 = 0",
    "VACUUM (FREEZE) parent, child",
    "INSERT INTO parent SELECT n, 'new' FROM generate_series(1, 2500) n ON CONFLICT (id) DO UPDATE SET note = 'upsert'",
    "DELETE FROM child WHERE id > 700",
    "VACUUM child",
  ];

  const snapshot = await takeSnapshot();
  for (const [index, table] of tables.entries()) {
    const read: string[] = [];
    for await (const rows of snapshot.rowsOf(table)) {
      read.push(...rows);
      await writer.query(changes.shift() ?? "SELECT");
    }
    expect(read.toSorted().join() === before[index]!.map(String).toSorted().join(), table).toBe(true);
  }
  expect(changes).toEqual([]);
  await snapshot.finish();
  await writer.query("DROP TABLE child, parent");
});

test("a snapshot is refused if a table was rewritten under it", async () => {
  const snapshot = await takeSnapshot();
  await writer.query(`VACUUM FULL "Course"`);
  await expect(snapshot.finish()).rejects.toThrow("altered during the backup");
});

/** A backup that is suspended after its moment, and before its end. */
async function suspendedBackup(file: string) {
  await expect.poll(() => snapshots(writer)).toEqual([]);
  const backup = new Clanmelee(["backup", file, "--data", dataFolder]);
  onTestFinished(() => void backup.child.kill("SIGKILL"));
  // The database is in this process, so the backup cannot run ahead of this loop.
  while ((await snapshots(writer)).length === 0) expect(backup.child.exitCode).toBeNull();
  backup.child.kill("SIGSTOP");
  return backup;
}

test("writes go on while a backup is suspended, and it restores as of its start", async () => {
  const output = await outputFolder();
  const before = await usersIn(writer);
  const backup = await suspendedBackup(join(output, "backup"));
  await writer.query(`
    UPDATE "Account" SET name = name || '!' WHERE name LIKE '%1';
    DELETE FROM "Account" WHERE name LIKE '%2';
    INSERT INTO "Account" (id, name) VALUES (gen_random_uuid(), 'Newcomer')`);
  backup.child.kill("SIGCONT");
  expect(await backup.ended).toMatchObject({ status: 0, stderr: "" });
  expect(await readdir(output)).toEqual(["backup"]);

  const copy = join(output, "copy");
  await copyBlankDatabase(copy, "without tables");
  await restore({ dataFolder: copy }, join(output, "backup"), log);
  await using restored = await openEmbeddedDatabase(copy, log);
  const reader = await new Client(restored.connection).connect();
  expect(await usersIn(reader).finally(() => reader.end())).toEqual(before);
});

test.each(["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"] as const)("%s leaves nothing of a backup", async (signal) => {
  const output = await outputFolder();
  const backup = await suspendedBackup(join(output, "backup"));
  expect(await readdir(output)).toEqual([expect.stringMatching(/\.partial$/)]);
  backup.child.kill(signal);
  await backup.stop("SIGCONT");
  expect(backup.child.signalCode).toBe(signal);
  expect(await readdir(output)).toEqual([]);
  await expect.poll(() => snapshots(writer)).toEqual([]);
});

test("a backup gives up before it fills the database's disk", async () => {
  const output = await outputFolder();
  const real = await fs.promises.statfs(output);
  using _nearlyFull = vi
    .spyOn(fs.promises, "statfs")
    .mockResolvedValue(Object.assign(real, { bavail: 60, bsize: 2 ** 20 }));
  await expect(backUp({ dataFolder }, join(output, "backup"), log)).rejects.toThrow(
    /nearly full.*Make room, or choose another place/,
  );
  expect(await readdir(output)).toEqual([]);
});

test("a snapshot that a crash of the server has left is dropped at the next start", async () => {
  await takeSnapshot();
  const crashed = await outputFolder();
  // Synchronous, so that it is what a crash would leave.
  fs.cpSync(join(dataFolder, "database/pglite"), join(crashed, "database/pglite"), { recursive: true });
  expect(await snapshots(writer)).not.toEqual([]);
  await using restarted = await openEmbeddedDatabase(crashed, log);
  const client = await new Client(restarted.connection).connect();
  expect(await snapshots(client).finally(() => client.end())).toEqual([]);
});
