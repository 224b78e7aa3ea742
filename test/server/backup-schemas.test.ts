import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { StoreLocation } from "@clanmelee/store";
import { backUp, restore } from "@clanmelee/store/backup";
import * as fc from "fast-check";
import type { Client } from "pg";
import { expect, test } from "vitest";
import { connect } from "../../packages/store/src/database.ts";
import { migrate } from "../../packages/store/src/migrate.ts";
import { locateDatabase } from "../../packages/store/src/locate-database.ts";
import { freshLocation, temporaryFolder } from "./index.ts";
import { log } from "./support/platform.ts";

// A made-up history, with what is hard to restore: keys in a circle, a sequence, and an enum that grew.
const OLD = {
  "1_first": `
    CREATE TABLE "Installation" ("queuePrefix" text);
    CREATE TYPE "Mood" AS ENUM ('calm');
    CREATE TABLE "Hen" (id serial PRIMARY KEY, egg int, mood "Mood", t text, b bytea, n bigint, f float8, list text[], at timestamptz);
    CREATE TABLE "Egg" (id int PRIMARY KEY, hen int NOT NULL REFERENCES "Hen");
    ALTER TABLE "Hen" ADD FOREIGN KEY (egg) REFERENCES "Egg";`,
  "2_second": `ALTER TYPE "Mood" ADD VALUE 'wild';`,
};
const text = fc.oneof(fc.string({ unit: "binary" }), fc.constant('"\\\r\n\u2028')).map((it) => it.replaceAll("\0", ""));
const hen = fc.tuple(
  fc.option(text),
  fc.uint8Array(),
  fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n }),
  fc.double(),
  fc.array(text),
  fc.date({ min: new Date(0), max: new Date(1e13), noInvalidDate: true }),
);

async function withClient<T>(location: StoreLocation, use: (client: Client) => Promise<T>) {
  await using database = await locateDatabase(location, log, { create: true });
  const client = await connect(database.connection);
  return await use(client).finally(() => client.end());
}

test("a backup of an older schema keeps every value and is migrated, or else leaves nothing", async () => {
  await using folder = await temporaryFolder();
  const [migrations, file] = [join(folder.path, "migrations"), join(folder.path, "backup")];
  const addMigration = (name: string, sql: string) => writeFile(join(migrations, `${name}.sql`), sql);
  await mkdir(migrations);
  for (const [name, sql] of Object.entries(OLD)) await addMigration(name, sql);

  await using source = await freshLocation("without tables");
  const hens = await withClient(source, async (client) => {
    await migrate(client, migrations);
    await client.query("BEGIN");
    for (const values of [
      ...(await fc.sample(hen, { numRuns: 99 })),
      ["x".repeat(3e6), Buffer.alloc(3e6, 7), 0, 0, [], null],
    ]) {
      await client.query(
        `INSERT INTO "Hen" (mood, t, b, n, f, list, at) VALUES ('wild', $1, $2, $3, $4, $5, $6)`,
        values,
      );
    }
    await client.query(`INSERT INTO "Egg" SELECT n, 1 FROM generate_series(1, 5000) n; UPDATE "Hen" SET egg = 1`);
    await client.query(`INSERT INTO "Installation" VALUES ('original'); COMMIT`);
    return (await client.query(`SELECT md5(h::text) FROM "Hen" h ORDER BY id`)).rows;
  });
  expect(await backUp(source, file, log)).toMatchObject({ rowCount: 5101 });

  await using target = await freshLocation("without tables");
  await addMigration("3_impossible", `ALTER TABLE "Egg" ADD COLUMN colour text NOT NULL;`);
  await expect(restore(target, file, log, migrations)).rejects.toThrow(/contains null values.*is empty again/);

  await rm(join(migrations, "3_impossible.sql"));
  await addMigration("3_rename", `ALTER TABLE "Hen" RENAME TO "Bird";`);
  await restore(target, file, log, migrations);
  await withClient(target, async (client) => {
    const rows = async (sql: string) => (await client.query(sql)).rows;
    expect(await rows(`SELECT md5(b.*::text) FROM "Bird" b ORDER BY id`)).toEqual(hens);
    expect(await rows(`INSERT INTO "Bird" DEFAULT VALUES RETURNING id`)).toEqual([{ id: 101 }]);
    expect(await rows(`SELECT * FROM "Installation"`)).toEqual([
      { queuePrefix: expect.stringMatching(/^[\da-f-]{36}$/) },
    ]);
    await expect(rows(`INSERT INTO "Egg" VALUES (0, 0)`)).rejects.toThrow("violates foreign key");

    // An older program that has a migration of its own must not apply it.
    await rm(join(migrations, "3_rename.sql"));
    await addMigration("3_other", `DROP TABLE "Installation";`);
    await expect(migrate(client, migrations)).rejects.toThrow("A newer clanmelee has changed this database");
    expect(await rows(`SELECT * FROM "Installation"`)).toHaveLength(1);
  });
});

test("a table that someone has added to the database does not keep its backup from being restored", async () => {
  await using folder = await temporaryFolder();
  const file = join(folder.path, "backup");
  await using source = await freshLocation("without tables");
  await withClient(source, async (client) => {
    await migrate(client);
    await client.query(`INSERT INTO "Installation" (id, "queuePrefix") VALUES (1, gen_random_uuid())`);
    await client.query("CREATE TABLE notes (id serial, note text); INSERT INTO notes (note) VALUES ('a'), ('b')");
  });
  await backUp(source, file, log);

  await using target = await freshLocation("without tables");
  expect(await restore(target, file, log)).toMatchObject({ rowCount: 1, leftOut: ["notes"] });
  const restored = await withClient(target, (client) => client.query(`SELECT id FROM "Installation"`));
  expect(restored.rows).toEqual([{ id: 1 }]);
});
