import { join } from "node:path";
import { openStore, withDatabase, type Servers } from "@clanmelee/store";
import { backUp, restore } from "@clanmelee/store/backup";
import pino from "pino";
import { afterAll, describe, expect, test } from "vitest";
import { connect, withClient } from "../../packages/store/src/database.ts";
import { withSchemaLock } from "../../packages/store/src/schema.ts";
import { makeCertificate } from "../support/certificate.ts";
import { startPostgres } from "../support/services.ts";
import { Classroom, setUpInstructor, startServer, temporaryFolder } from "./index.ts";
import { clan, SMALL } from "./support/clans.ts";
import {
  behindPgBouncer,
  hostedDatabase,
  installFirstRelease,
  query,
  withParameters,
} from "./support/hosted-database.ts";
import { log } from "./support/platform.ts";

const OWN_SCHEMA = "CREATE SCHEMA AUTHORIZATION $name";
const NAME = "王小明";

const folder = await temporaryFolder();
afterAll(() => folder[Symbol.asyncDispose]());

const start = (location: Servers, logger = log) => withDatabase(location, logger, () => Promise.resolve());

async function addUser(location: Servers) {
  await using store = await openStore(location, log);
  await store.db.account.create({ data: { name: NAME } });
}

/** By plain SQL, which finds tables by the search path, and by Prisma, which names their schema. */
async function expectUser(location: Servers) {
  await using store = await openStore(location, log);
  expect(await store.db.$queryRaw`SELECT name FROM "Account"`).toEqual([{ name: NAME }]);
  expect(await store.db.account.findMany()).toMatchObject([{ name: NAME }]);
}

async function move(source: Servers, target: Servers) {
  const file = join(folder.path, crypto.randomUUID());
  await backUp(source, file, log);
  await restore(target, file, log);
}

async function schemasWithTables(location: Servers) {
  const sql = "SELECT DISTINCT schemaname FROM pg_tables WHERE tableowner = current_user ORDER BY 1";
  return (await query(location, sql)).map(({ schemaname }) => schemaname);
}

describe("behind PgBouncer in transaction mode", () => {
  test("a role with its own schema, in Chicago, holds a tournament", async () => {
    await using location = await hostedDatabase([OWN_SCHEMA, "ALTER ROLE $name SET TimeZone = 'America/Chicago'"]);
    await using pooled = await behindPgBouncer(location);
    await using server = await startServer(pooled);
    const classroom = await Classroom.open(await setUpInstructor(server), SMALL);
    const deadline = new Date(Date.now() + 3_600_000).toJSON();
    expect(await classroom.instructor.call("PATCH", classroom.path, { deadline })).toMatchObject({ deadline });
    await classroom.enrol([clan(NAME), clan("B", { size: 30 })]);
    expect(await classroom.evaluate()).toMatchObject({ status: "done" });
    expect(await schemasWithTables(location)).toEqual([location.name]);
    expect(await server.stop()).toMatchObject({ status: 0, stderr: "" });
  });

  test("starts at once, a backup and a restore leave no lock behind", async () => {
    await using source = await hostedDatabase();
    await using target = await hostedDatabase();
    await using pooledSource = await behindPgBouncer(source);
    await using pooledTarget = await behindPgBouncer(target, ["default_pool_size = 1"]);
    await Promise.all([1, 2, 3, 4].map(() => start(pooledSource)));
    await addUser(pooledSource);
    await move(pooledSource, pooledTarget);
    await expectUser(pooledTarget);
    const locks = `SELECT FROM pg_locks JOIN pg_database d ON d.oid = database WHERE locktype = 'advisory' AND datname = ANY($1)`;
    expect(await query(source, locks, [[source.name, target.name]])).toEqual([]);
  });

  test("a lock that the first release left behind holds nothing up", async () => {
    await using location = await hostedDatabase();
    await installFirstRelease(location);
    await using parts = new AsyncDisposableStack();
    const holder = parts.adopt(await connect({ connectionString: location.databaseUrl }), (it) => it.end());
    await holder.query("SELECT pg_advisory_lock(hashtext('clanmelee schema'))");
    await addUser(location);
    await expectUser(location);
  });

  test.for([
    { settings: [], parameters: "schema=melee", remedy: "ALTER ROLE" },
    { settings: ["ignore_startup_parameters = options"], parameters: "schema=melee", remedy: "ALTER ROLE" },
    { settings: ["pool_mode = statement"], parameters: "schema=public", remedy: "pool_mode to transaction" },
  ])("$parameters with $settings is refused with its remedy", async ({ settings, parameters, remedy }) => {
    await using location = await hostedDatabase();
    await using pooled = await behindPgBouncer(location, settings);
    await expect(openStore(withParameters(pooled, parameters), log)).rejects.toThrow(remedy);
    expect(await schemasWithTables(location)).toEqual([]);
  });

  test("a schema is used once it is on the role's search path", async () => {
    await using location = await hostedDatabase(["ALTER ROLE $name SET search_path = melee"]);
    await using pooled = await behindPgBouncer(location);
    await addUser(withParameters(pooled, "schema=melee"));
    await expectUser(pooled);
    expect(await schemasWithTables(location)).toEqual(["melee"]);
  });
});

describe("schemas", () => {
  test("two that URLs name hold an installation each, and a backup moves between them", async () => {
    await using location = await hostedDatabase();
    const [spring, fall] = [withParameters(location, "schema=Spring%2027"), withParameters(location, "schema=fall")];
    await Promise.all([addUser(spring), openStore(spring, log).then((store) => store[Symbol.asyncDispose]())]);
    await expect(move(fall, spring)).rejects.toThrow("There is no schema fall");
    await expect(addUser(withParameters(location, "schema=fall'27"))).rejects.toThrow("quotation mark");
    await move(spring, fall);
    await expectUser(fall);
    await addUser(fall);
    await expectUser(spring);
    expect(await schemasWithTables(location)).toEqual(["Spring 27", "fall"]);
  });

  test("tables in public are not forsaken for a schema that is made or named later", async () => {
    await using location = await hostedDatabase();
    await installFirstRelease(location);
    await query(location, `INSERT INTO "User" (id, name, "passwordHash") VALUES (gen_random_uuid(), $1, '')`, [NAME]);
    await query(location, "CREATE SCHEMA AUTHORIZATION current_user");
    await expect(start(withParameters(location, "schema=melee"))).rejects.toThrow("tables are in public");
    await expectUser(location);
    await expectUser(withParameters(location, "schema=public"));
    expect(await schemasWithTables(location)).toEqual(["public"]);
  });

  test("what a failed start of the first release left in a role's own schema is taken over", async () => {
    await using location = await hostedDatabase([OWN_SCHEMA]);
    await installFirstRelease(location);
    await query(location, "ALTER TABLE migrations SET SCHEMA public");
    await addUser(location);
    await expectUser(location);
    expect(await schemasWithTables(location)).toEqual([location.name]);
  });

  test.for([
    { privilege: "CREATE", remedy: 'GRANT CREATE ON SCHEMA "public"' },
    { privilege: "ALL", remedy: "CREATE SCHEMA AUTHORIZATION" },
  ])("a role without $privilege on public is told what to ask for", async ({ privilege, remedy }) => {
    await using location = await hostedDatabase([
      "ALTER SCHEMA public OWNER TO postgres",
      `REVOKE ${privilege} ON SCHEMA public FROM PUBLIC`,
    ]);
    await expect(start(location)).rejects.toThrow(remedy);
  });
});

test("a start that waits for another says so, and then goes on", async () => {
  await using location = await hostedDatabase();
  let said = "";
  const { starting } = await withClient({ connectionString: location.databaseUrl }, (client) =>
    withSchemaLock(client, async () => {
      const starting = start(location, pino({}, { write: (line) => (said += line) }));
      await expect.poll(() => said).toContain("Still bringing the database up to date");
      return { starting };
    }),
  );
  await starting;
  expect(await schemasWithTables(location)).toEqual(["public"]);
});

test("a start is refused while a restore is unfinished", async () => {
  await using source = await hostedDatabase();
  await addUser(source);
  // The restore loses its connection just before it stores the rows, as if it were killed.
  await using target = await hostedDatabase([
    `CREATE FUNCTION hang_up() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN
       PERFORM pg_terminate_backend(pg_backend_pid()); END $$`,
    "CREATE EVENT TRIGGER hang_up ON ddl_command_start WHEN TAG IN ('DROP TABLE') EXECUTE FUNCTION hang_up()",
  ]);
  await expect(move(source, target)).rejects.toThrow("Try again with a new database");
  await expect(start(target)).rejects.toThrow("A restore into this database has not finished");
});

describe("encodings", () => {
  const encoded = (encoding: string) => hostedDatabase([], `ENCODING '${encoding}' LOCALE 'C' TEMPLATE template0`);

  test("LATIN1 is refused, and its data can be moved as the refusal says", async () => {
    await using latin = await encoded("LATIN1");
    await query(latin, "CREATE TABLE migrations (id int, name text)");
    await query(latin, "INSERT INTO migrations VALUES (1, '20270104183211114_initial')");
    await query(
      latin,
      `CREATE TABLE "User" AS SELECT gen_random_uuid() AS id, 'Zoë' AS name, '' AS "passwordHash", false AS "mayCreateCourses", now() AS "createdAt"`,
    );
    await expect(start(latin)).rejects.toThrow(/encoding is LATIN1.*createdb --encoding UTF8.*clanmelee backup/);

    await using otherLatin = await encoded("LATIN1");
    await expect(move(latin, otherLatin)).rejects.toThrow("encoding is LATIN1");
    await using unicode = await encoded("UTF8");
    await move(latin, unicode);
    await addUser(unicode);
    expect(await query(unicode, `SELECT name FROM "Account" ORDER BY 1`)).toEqual([{ name: "Zoë" }, { name: NAME }]);
  });

  test("SQL_ASCII keeps any name, also through a backup", async () => {
    await using source = await encoded("SQL_ASCII");
    await using target = await encoded("SQL_ASCII");
    await addUser(source);
    await move(source, target);
    await expectUser(target);
  });
});

test("a wrong password, a missing database and a server without TLS each have their remedy", async () => {
  await using location = await hostedDatabase();
  const changed = (parts: object) => ({
    ...location,
    databaseUrl: Object.assign(new URL(location.databaseUrl), parts).href,
  });
  await expect(start(changed({ password: "wrong" }))).rejects.toThrow("Check the role and the password");
  await expect(start(changed({ pathname: "/absent" }))).rejects.toThrow("Create that database");
  await expect(start(changed({ search: "sslmode=require" }))).rejects.toThrow("sslmode=disable");
});

test("a self-signed certificate is refused with the remedies, and each of them works", async () => {
  await using home = await temporaryFolder();
  const certificate = makeCertificate(home.path, "IP:127.0.0.1");
  await using postgres = await startPostgres(home.path, certificate);
  const location = { databaseUrl: postgres.url, redisUrl: process.env.TEST_REDIS_URL! };
  const sql = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()";
  const connectWith = (parameters: string) =>
    withDatabase(withParameters(location, parameters), log, (db) => db.$queryRawUnsafe(sql));
  const named = `sslmode=require&sslrootcert=${certificate.file}`;

  await expect(connectWith("sslmode=require")).rejects.toThrow(/self-signed.*sslrootcert=<file>.*sslmode=no-verify/);
  expect(await connectWith(named)).toEqual([{ ssl: true }]);
  expect(await connectWith("sslmode=no-verify")).toEqual([{ ssl: true }]);
  await expect(connectWith(`${named}&host=localhost`)).rejects.toThrow("a host name that its certificate lists");
  const other = makeCertificate(folder.path, "IP:127.0.0.1");
  await expect(connectWith(`sslmode=require&sslrootcert=${other.file}`)).rejects.toThrow("self-signed");
});
