import { posix } from "node:path";
import { defineConfig } from "vitest/config";
import base from "../../vitest.config.ts";

if (!process.env.TEST_DATABASE_URL || !process.env.TEST_REDIS_URL) {
  throw new Error("These tests need PostgreSQL and Redis. `npm run test:services` starts both.");
}

/** Files of `npm test` that run here again, by what the embedded database does differently. */
const ON_BOTH = {
  locks: ["accounts", "conflicts", "deadline-night", "links", "live", "roster", "stages", "submissions"],
  queues: ["check-order", "evaluations", "monitoring", "queue-order", "small-machines", "sparring"],
  backups: ["backup", "backup-schemas"],
  // A school's PostgreSQL may be older than the embedded one. The upgrade test covers the SQL of most `GET` routes.
  rawSql: ["administration", "watching", "../maze-runner/high-scores"],
};

export default defineConfig({
  test: {
    ...base.test,
    include: [
      "test/server/*.services.ts",
      ...Object.values(ON_BOTH).flatMap((names) => names.map((name) => posix.join("test/server", `${name}.test.ts`))),
    ],
  },
});
