import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    exclude: ["**/node_modules/**", "**/dist/**"],
    pool: "forks",
    // One more than the default, since many tests mostly wait for processes of their own.
    maxWorkers: "100%",
    // The embedded database is WebAssembly, and optimising it costs a short test more than it saves.
    execArgv: ["--liftoff-only"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // The default of one second is too short for a busy machine.
    expect: { poll: { timeout: 30_000 } },
    globalSetup: ["test/support/blank-databases.ts"],
    setupFiles: ["test/support/seed-tests.ts"],
  },
});
