import { defineConfig } from "vitest/config";
import base from "../../vitest.config.ts";

export default defineConfig({
  test: {
    ...base.test,
    include: ["test/upgrade/*.upgrade.ts"],
    globalSetup: ["test/support/scratch.ts", "test/upgrade/release.ts"],
    // The release's rules are loaded by Node, with its own dependencies.
    server: { deps: { external: [/test\/upgrade\/dist\//] } },
    hookTimeout: 300_000,
  },
});
