// Runs the server tests on a PostgreSQL and a Redis of their own, on free loopback ports and in a temporary folder.
import { execFileSync, spawn, type SpawnOptions } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, globSync, mkdtempDisposableSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

function findProgram(name: string): string {
  // Debian keeps PostgreSQL's server programs off the PATH.
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...globSync("/usr/lib/postgresql/*/bin")];
  const program = folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
  if (!program)
    throw new Error(`${name} is missing. Install PostgreSQL and Redis: apt install postgresql redis-server`);
  return program;
}

async function freePort(): Promise<string> {
  await using server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  return String((server.address() as AddressInfo).port);
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (flag: string): number => Number(execFileSync("id", [flag, "nobody"]));
  return { uid: idOf("-u"), gid: idOf("-g") };
}

async function startService(name: string, args: string[], options: SpawnOptions): Promise<AsyncDisposable> {
  const child = spawn(findProgram(name), args, { ...options, stdio: "pipe" });
  const ended = once(child, "close");
  let output = "";
  await new Promise<void>((resolve, reject) => {
    const read = (chunk: Buffer): void => {
      output += chunk.toString();
      if (/ready to accept connections/i.test(output)) resolve();
    };
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    ended.then(() => reject(new Error(`${name} did not start:\n${output}`)), reject);
  });
  return {
    async [Symbol.asyncDispose]() {
      child.kill("SIGINT");
      await ended;
    },
  };
}

using folder = mkdtempDisposableSync(join(tmpdir(), "clanmelee-services-"));
const user = unprivilegedUser();
if (user) chownSync(folder.path, user.uid, user.gid);
const options = { ...user, cwd: folder.path, env: { LC_ALL: "C" } };
const password = randomUUID();
writeFileSync(join(folder.path, "password"), password);

const initdbArgs = [
  "-D",
  "data",
  "-U",
  "postgres",
  "-E",
  "UTF8",
  "--auth=scram-sha-256",
  "--pwfile=password",
  "--no-sync",
];
execFileSync(findProgram("initdb"), initdbArgs, options);
const postgresPort = await freePort();
const postgresArgs = ["-D", "data", "-h", "127.0.0.1", "-p", postgresPort, "-k", "", "-N", "300"];
await using _postgres = await startService("postgres", postgresArgs, options);

const redisPort = await freePort();
const redisArgs = ["--bind", "127.0.0.1", "--port", redisPort, "--save", "", "--requirepass", password];
await using _redis = await startService("redis-server", redisArgs, options);

const tests = spawn("vitest", ["run", "--config", "test/server/services.config.ts", ...process.argv.slice(2)], {
  stdio: "inherit",
  env: {
    ...process.env,
    TEST_DATABASE_URL: `postgresql://postgres:${password}@127.0.0.1:${postgresPort}/postgres`,
    TEST_REDIS_URL: `redis://:${password}@127.0.0.1:${redisPort}`,
  },
});
for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => tests.kill(signal));
await once(tests, "close");
process.exitCode = tests.exitCode ?? 1;
