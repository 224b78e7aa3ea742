import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { Client } from "pg";
import pino from "pino";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { damaged } from "../../../../test/support/damage.ts";
import { openEmbeddedDatabase } from "./index.ts";

const log = pino({ level: "silent" });
const folder = fs.mkdtempDisposableSync(join(tmpdir(), "clanmelee-test-"));
vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
const database = await openEmbeddedDatabase(folder.path, log);
afterAll(async () => {
  await database[Symbol.asyncDispose]();
  folder.remove();
});

async function connect(options?: string) {
  const client = await new Client({ ...database.connection, options }).connect();
  onTestFinished(() => client.end());
  return client;
}
const valueOf = async (client: Client, sql: string, values?: unknown[]) =>
  Object.values((await client.query(sql, values)).rows[0])[0];

test("a commit syncs the write-ahead log before it is acknowledged", async () => {
  const client = await connect();
  await client.query("CREATE TABLE synced (n int); BEGIN; INSERT INTO synced VALUES (1)");
  const { fsyncSync } = fs;
  const synced: number[] = [];
  using _spy = vi.spyOn(fs, "fsyncSync").mockImplementation((descriptor) => {
    fsyncSync(descriptor);
    synced.push(fs.fstatSync(descriptor).ino);
  });
  await client.query("COMMIT");
  const logFile = await valueOf(client, "SELECT pg_walfile_name(pg_current_wal_lsn())");
  expect(synced).toContain(fs.statSync(join(folder.path, "database/pglite/pg_wal", String(logFile))).ino);
});

test("the data and the socket are for their owner only, and the folder is locked", async () => {
  for (const path of [database.connection.host!, join(folder.path, "database")]) {
    expect(fs.statSync(path).mode & 0o777).toBe(0o700);
  }
  await expect(openEmbeddedDatabase(folder.path, log)).rejects.toThrow("Another clanmelee is using");
  expect(await valueOf(await connect(), "SELECT 1")).toBe(1);
});

test("concurrent clients get their own answers, errors, transactions and search paths", async () => {
  const admin = await connect();
  await admin.query("CREATE TABLE counter AS SELECT 0 AS n");
  const work = async (id: number) => {
    const client = await connect(id % 2 ? `-c search_path=schema${id},public` : undefined);
    if (id % 2 === 0) await client.query(`SET search_path = schema${id},public`);
    for (let step = 0; step < 40; step++) {
      const text = `${id}:${step} `.repeat(step % 10 === 0 ? 30_000 : 1);
      expect(await valueOf(client, "SELECT $1::text", [text])).toBe(text);
      await expect(client.query("SELECT 1 / $1::int", [0])).rejects.toThrow("division by zero");
      expect(await valueOf(client, "SHOW search_path")).toMatch(new RegExp(`^schema${id}, ?public$`));
      await client.query("BEGIN");
      await client.query("UPDATE counter SET n = $1", [Number(await valueOf(client, "SELECT n FROM counter")) + 1]);
      await client.query(step % 2 ? "COMMIT" : "ROLLBACK");
    }
  };
  await Promise.all(Array.from({ length: 10 }, (_, id) => work(id)));
  expect(await valueOf(admin, "SELECT n FROM counter")).toBe(200);
});

test("a client that leaves in a transaction is rolled back, and holds nobody up", async () => {
  const [leaver, other] = [await connect(), await connect()];
  await leaver.query("BEGIN; CREATE TABLE abandoned ()");
  const answer = valueOf(other, "SELECT to_regclass('abandoned')");
  await leaver.end();
  expect(await answer).toBeNull();
});

test.each([
  "SET default_transaction_read_only = on",
  "SET client_encoding = 'LATIN1'",
  "SELECT pg_catalog.set_config('search_path', '', false)",
])("%s, as a database tool may send it, reaches no other client", async (sql) => {
  const [tool, other] = [await connect(), await connect()];
  await tool.query(sql);
  await other.query("CREATE TABLE unaffected AS SELECT 'é' AS letter");
  expect(await valueOf(other, "SELECT letter FROM unaffected")).toBe("é");
  await other.query("DROP TABLE unaffected");
});

test("COPY from a client is refused", async () => {
  const client = (await connect()).on("error", () => {});
  await client.query("CREATE TABLE copied AS SELECT 1 AS n");
  await expect(client.query("COPY copied FROM stdin")).rejects.toThrow("no COPY from a client");
  expect(await valueOf(await connect(), "SELECT n FROM copied")).toBe(1);
});

function message(type: string, body: string): Buffer {
  const bytes = Buffer.from(`${type}\0\0\0\0${body}`, "latin1");
  bytes.writeInt32BE(bytes.length - 1, 1);
  return bytes;
}

test("damaged messages harm no other client", async () => {
  const conversation = Buffer.concat([
    message("^", "\0\x03\0\0user\0postgres\0\0").subarray(1),
    message("Q", "BEGIN; DELETE FROM guarded\0"),
    message("P", "\0SELECT $1::int\0\0\0"),
    message("B", "\0\0\0\0\0\x01\0\0\0\x017\0\0"),
    message("D", "P\0"),
    message("H", ""),
    message("E", "\0\0\0\0\0"),
    message("S", ""),
  ]);
  const bystander = await connect();
  await bystander.query("CREATE TABLE guarded AS SELECT 5 AS n");
  await fc.assert(
    fc.asyncProperty(damaged(conversation), async (bytes) => {
      const socket = net.connect(join(database.connection.host!, ".s.PGSQL.5432")).on("error", () => {});
      await new Promise((resolve) => socket.end(bytes).resume().on("close", resolve));
      expect(await valueOf(bystander, "SELECT n + $1 FROM guarded", [1])).toBe(6);
    }),
  );
});

test("a notification reaches every listener", async () => {
  const listeners = [await connect(), await connect()];
  for (const listener of listeners) await listener.query("LISTEN news");
  const heard = Promise.all(listeners.map((listener) => once(listener, "notification")));
  await (await connect()).query("SELECT pg_notify('news', $1)", ["hello"]);
  expect((await heard).flat()).toMatchObject([{ payload: "hello" }, { payload: "hello" }]);
});

test("dead rows are reclaimed and the log is trimmed from time to time", async () => {
  const client = await connect();
  await client.query("CREATE TABLE churn AS SELECT generate_series(1, 1000); DELETE FROM churn");
  const checkpoint = () => valueOf(client, "SELECT checkpoint_lsn FROM pg_control_checkpoint()");
  const before = await checkpoint();
  vi.advanceTimersByTime(10 * 60_000);
  expect(await checkpoint()).not.toBe(before);
  expect(await valueOf(client, "SELECT pg_relation_size('churn')")).toBe("0");
});

test("after a panic on a full disk it recovers by itself, with what was committed and nothing else", async () => {
  const client = (await connect()).on("error", () => {});
  await client.query("CREATE TABLE kept AS SELECT 1 AS n");
  await client.query("BEGIN; UPDATE kept SET n = 2");
  {
    using _full = vi.spyOn(fs, "writeSync").mockImplementation(() => {
      throw Object.assign(new Error("No space left"), { code: "ENOSPC" });
    });
    await expect(client.query("COMMIT")).rejects.toMatchObject({ severity: "PANIC", code: "53100" });
  }
  await new Promise((resolve) => client.once("end", resolve));
  expect(await valueOf(await connect(), "UPDATE kept SET n = n + 10 RETURNING n")).toBe(11);
});
