import { expect, test, vi } from "vitest";
import { startPostgres, startRedis } from "../support/services.ts";
import { startServer, temporaryFolder } from "./index.ts";

test("readiness and metrics follow the outages of Redis and PostgreSQL, and the log has neither password", async () => {
  await using folder = await temporaryFolder();
  await using postgres = await startPostgres(folder.path);
  await using redis = await startRedis(folder.path);
  vi.stubEnv("LOG_LEVEL", "debug");
  await using server = await startServer({ databaseUrl: postgres.url, redisUrl: redis.url }, ["--metrics-port", "0"]);
  const monitor = /metrics are at (\S+)\/metrics/.exec(await server.printed(/metrics are at/))![1];
  const routes = [`${server.url}/healthz`, `${server.url}/readyz`, `${monitor}/readyz`];
  const statuses = () => Promise.all(routes.map(async (url) => (await fetch(url)).status));
  const expectStatuses = (...expected: number[]) => expect.poll(statuses, { timeout: 30_000 }).toEqual(expected);

  await expectStatuses(200, 200, 200);
  await redis.stop("SIGKILL");
  await expectStatuses(200, 200, 503);
  // Redis could otherwise be back before the first attempt to reconnect.
  await server.printed(/ECONNREFUSED/, "stderr");
  await postgres.stop("SIGINT");
  await expectStatuses(200, 503, 503);
  expect(await (await fetch(`${monitor}/metrics`)).text()).toContain('dependency_up{dependency="database"} 0');
  await Promise.all([postgres.start(), redis.start()]);
  await expectStatuses(200, 200, 200);

  const { stderr } = await server.stop();
  for (const line of stderr.trim().split("\n")) expect(() => JSON.parse(line), line).not.toThrow();
  for (const { url } of [postgres, redis]) expect(stderr).not.toContain(new URL(url).password);
});
