import { expect, test } from "vitest";
import { serversFrom } from "./location.ts";

const DATABASE_URL = "postgresql://me:hunter2@db/melee";
const REDIS_URL = "redis://cache";

test("both variables select the servers, and empty ones count as unset", () => {
  expect(serversFrom({ DATABASE_URL, REDIS_URL })).toEqual({ databaseUrl: DATABASE_URL, redisUrl: REDIS_URL });
  expect(serversFrom({ DATABASE_URL: "" })).toBeUndefined();
});

test("a database may be reached through a socket", () => {
  const databaseUrl = "postgresql://me@/melee?host=/run/postgresql";
  expect(serversFrom({ DATABASE_URL: databaseUrl, REDIS_URL })).toMatchObject({ databaseUrl });
});

test.each([
  [{ DATABASE_URL }, "DATABASE_URL is set, but REDIS_URL is not"],
  [{ REDIS_URL }, "REDIS_URL is set, but DATABASE_URL is not"],
  [{ DATABASE_URL: "mysql://db", REDIS_URL }, "DATABASE_URL must be a URL that starts with postgresql://"],
  [{ DATABASE_URL, REDIS_URL: "cache:6379" }, "REDIS_URL must be a URL that starts with redis://"],
  [{ DATABASE_URL: "postgres://me:a/b@db/melee", REDIS_URL }, "DATABASE_URL is not a valid URL"],
  [{ DATABASE_URL: "postgres://me:12#b@db/melee", REDIS_URL }, "DATABASE_URL is not a valid URL"],
  [{ DATABASE_URL, REDIS_URL: "redis://cache:port" }, "REDIS_URL is not a valid URL"],
])("%j is refused", (env, message) => {
  expect(() => serversFrom(env)).toThrow(message);
});
