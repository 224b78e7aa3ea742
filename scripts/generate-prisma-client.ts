import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { unlessCurrent } from "./unless-current.ts";

const PRISMA = createRequire(import.meta.url).resolve("prisma/build/index.js");

await unlessCurrent("packages/store/generated/.inputs", ["prisma/schema.prisma", "package-lock.json"], () => {
  execFileSync(process.execPath, [PRISMA, "generate", "--no-hints"], {
    // Standard output stays clean for `npm pack`, which prints the tarball's name there.
    stdio: ["ignore", "ignore", "inherit"],
    env: { ...process.env, CHECKPOINT_DISABLE: "1" },
  });
});
