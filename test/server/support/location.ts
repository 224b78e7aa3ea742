import { randomUUID } from "node:crypto";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { StoreLocation } from "@clanmelee/store";
import { Client } from "pg";

export async function temporaryFolder(): Promise<{ path: string } & AsyncDisposable> {
  const path = await mkdtemp(join(tmpdir(), "clanmelee-test-"));
  return { path, [Symbol.asyncDispose]: () => rm(path, { recursive: true, force: true }) };
}

type Blank = "with tables" | "without tables";

/** Makes a folder the data folder of an embedded database, where there is a blank one to copy. */
export async function copyBlankDatabase(dataFolder: string, blank: Blank = "with tables"): Promise<void> {
  const { TEST_BLANK_DATA } = process.env;
  if (TEST_BLANK_DATA) await cp(join(TEST_BLANK_DATA, blank), dataFolder, { recursive: true });
}

/** An empty database: on the servers that `npm run test:services` has started, or else an embedded one. */
export async function freshLocation(blank?: Blank): Promise<StoreLocation & AsyncDisposable> {
  const { TEST_DATABASE_URL, TEST_REDIS_URL } = process.env;
  if (!TEST_DATABASE_URL || !TEST_REDIS_URL) {
    const { path, ...disposable } = await temporaryFolder();
    await copyBlankDatabase(path, blank);
    return { dataFolder: path, ...disposable };
  }
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const admin = await new Client(TEST_DATABASE_URL).connect();
  await admin.query(`CREATE DATABASE ${name}`);
  return {
    databaseUrl: new URL(name, TEST_DATABASE_URL).href,
    redisUrl: TEST_REDIS_URL,
    async [Symbol.asyncDispose]() {
      await admin.query(`DROP DATABASE ${name} WITH (FORCE)`).finally(() => admin.end());
    },
  };
}
