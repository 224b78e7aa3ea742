import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    exclude: ["**/node_modules/**", "**/dist/**"],
    pool: "forks",
    // Many tests wait for a timer or the disk, which would leave a core idle.
    maxWorkers: availableParallelism() + 1,
    // Loading and warming up the server, its database and the round processes would cost most files more than their tests.
    isolate: false,
    // The tests start hundreds of commands, and each would compile the same modules again.
    env: { NODE_COMPILE_CACHE: join(import.meta.dirname, "node_modules/.cache/compiled") },
    // These only end a test that hangs. On a busy machine a test can take ten times as long as usual.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // The default of one second is too short for a busy machine.
    expect: { poll: { timeout: 30_000 } },
    globalSetup: ["test/support/scratch.ts", "test/support/blank-databases.ts"],
    setupFiles: ["test/support/seed-tests.ts", "test/support/restore-globals.ts"],
  },
});
