// Databases as a school's administrator might hand them over, on the servers of `npm run test:services`.
import { randomUUID } from "node:crypto";
import { copyFile } from "node:fs/promises";
import { join } from "node:path";
import type { Servers } from "@clanmelee/store";
import { withClient } from "../../../packages/store/src/database.ts";
import { migrate, MIGRATIONS } from "../../../packages/store/src/migrate.ts";
import { startPgBouncer } from "../../support/services.ts";
import { temporaryFolder } from "./location.ts";

const FIRST_MIGRATION = "20270104183211114_initial.sql";

type Address = Pick<Servers, "databaseUrl">;

export const query = ({ databaseUrl }: Address, sql: string, values?: unknown[]): Promise<any[]> =>
  withClient({ connectionString: databaseUrl }, async (client) => (await client.query(sql, values)).rows);

export const withParameters = (location: Servers, parameters: string): Servers => ({
  databaseUrl: `${location.databaseUrl}?${parameters}`,
  redisUrl: location.redisUrl,
});

/** An empty one that belongs to a role with no other privilege. Both have the same name, `$name` in the statements. */
export async function hostedDatabase(statements: string[] = [], creation: string = "") {
  const server = { databaseUrl: process.env.TEST_DATABASE_URL! };
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await query(server, `CREATE ROLE ${name} LOGIN PASSWORD '${name}'`);
  await query(server, `CREATE DATABASE ${name} OWNER ${name} ${creation}`);
  const url = new URL(name, server.databaseUrl);
  const admin = { databaseUrl: url.href };
  for (const sql of statements) await query(admin, sql.replaceAll("$name", name));
  return {
    name,
    admin,
    databaseUrl: Object.assign(url, { username: name, password: name }).href,
    redisUrl: process.env.TEST_REDIS_URL!,
    async [Symbol.asyncDispose]() {
      await query(server, `DROP DATABASE ${name} WITH (FORCE)`);
    },
  };
}

export async function behindPgBouncer(location: Servers, settings?: string[]): Promise<Servers & AsyncDisposable> {
  await using parts = new AsyncDisposableStack();
  const { path } = parts.use(await temporaryFolder());
  // At SIGINT it would wait for its clients.
  const { url } = parts.adopt(await startPgBouncer(path, location.databaseUrl, settings), (it) => it.stop("SIGKILL"));
  const started = parts.move();
  return { databaseUrl: url, redisUrl: location.redisUrl, [Symbol.asyncDispose]: () => started.disposeAsync() };
}

/** Creates the tables of the first release. */
export async function installFirstRelease({ databaseUrl }: Address): Promise<void> {
  await using folder = await temporaryFolder();
  await copyFile(join(MIGRATIONS, FIRST_MIGRATION), join(folder.path, FIRST_MIGRATION));
  await withClient({ connectionString: databaseUrl }, (client) => migrate(client, folder.path));
}
