// Runs the server tests on a PostgreSQL and a Redis of their own, on free loopback ports and in a temporary folder.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startPostgres, startRedis } from "../test/support/services.ts";

using folder = mkdtempDisposableSync(join(tmpdir(), "clanmelee-services-"));
await using postgres = await startPostgres(folder.path);
await using redis = await startRedis(folder.path);

const tests = spawn("vitest", ["run", "--config", "test/server/services.config.ts", ...process.argv.slice(2)], {
  stdio: "inherit",
  env: { ...process.env, TEST_DATABASE_URL: postgres.url, TEST_REDIS_URL: redis.url },
});
for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => tests.kill(signal));
await once(tests, "close");
process.exitCode = tests.exitCode ?? 1;
