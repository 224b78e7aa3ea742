import { defineConfig } from "vitest/config";
import base from "../../vitest.config.ts";

if (!process.env.TEST_DATABASE_URL || !process.env.TEST_REDIS_URL) {
  throw new Error("These tests need PostgreSQL and Redis. `npm run test:services` starts both.");
}

export default defineConfig({
  test: {
    ...base.test,
    include: ["test/server/*.{test,services}.ts"],
    // These two use no servers.
    exclude: ["**/start-up.test.ts", "**/migrations.test.ts"],
  },
});
