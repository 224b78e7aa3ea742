import { defineConfig } from "vitest/config";
import base from "../../vitest.config.ts";

if (!process.env.TEST_DATABASE_URL || !process.env.TEST_REDIS_URL) {
  throw new Error("These tests need PostgreSQL and Redis. `npm run test:services` starts both.");
}

export default defineConfig({
  test: {
    ...base.test,
    include: ["test/server/*.{test,services}.ts", "test/maze-runner/high-scores.test.ts"],
    // The first two use no servers, and the whole course is too long to run twice.
    exclude: ["**/start-up.test.ts", "**/migrations.test.ts", "**/course.test.ts"],
  },
});
