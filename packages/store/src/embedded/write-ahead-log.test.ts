import { randomBytes } from "node:crypto";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { MEGABYTE } from "@clanmelee/engine";
import { PGlite } from "@electric-sql/pglite";
import { Client } from "pg";
import pino from "pino";
import { expect, test } from "vitest";
import { copyBlankDatabase, temporaryFolder } from "../../../../test/server/support/location.ts";
import { openEmbeddedDatabase } from "./index.ts";

const log = pino({ level: "silent" });
const countLogFiles = (dataFolder: string) =>
  readdirSync(join(dataFolder, "database/pglite/pg_wal")).filter((name) => name.length === 24).length;

/** Each time it fills one of the log's files, at no cost. */
async function mostLogFiles(client: Client, dataFolder: string, times: number) {
  let most = 0;
  for (let n = 0; n < times; n++) {
    await client.query("INSERT INTO filler VALUES ($1) RETURNING pg_switch_wal()", [randomBytes(MEGABYTE / 100)]);
    most = Math.max(most, countLogFiles(dataFolder));
  }
  return most;
}

test("the log stays small under many writes, also in one transaction, and a large one is cut at the start", async () => {
  await using folder = await temporaryFolder();
  await copyBlankDatabase(folder.path, "without tables");
  const unbounded = await PGlite.create(join(folder.path, "database/pglite"));
  await unbounded.exec("CREATE TABLE filler (bytes bytea)");
  for (let n = 0; n < 10; n++) await unbounded.exec("INSERT INTO filler VALUES ('') RETURNING pg_switch_wal()");
  await unbounded.close();
  expect(countLogFiles(folder.path)).toBeGreaterThan(8);

  await using database = await openEmbeddedDatabase(folder.path, log);
  expect(countLogFiles(folder.path)).toBeLessThanOrEqual(4);
  const client = await new Client(database.connection).connect();
  expect(await mostLogFiles(client, folder.path, 10)).toBeLessThanOrEqual(5);
  await client.query("BEGIN");
  expect(await mostLogFiles(client, folder.path, 14)).toBeLessThanOrEqual(8);
  await client.query("COMMIT");
  expect((await client.query("SELECT FROM filler")).rowCount).toBe(34);
  await client.end();
});
