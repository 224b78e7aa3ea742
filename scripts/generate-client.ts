import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const { resolve } = createRequire(import.meta.url);
const STAMP = "packages/store/generated/inputs.sha256";

const inputs = ["prisma/schema.prisma", resolve("prisma/package.json")];
const digest = hash("sha256", Buffer.concat(inputs.map((file) => readFileSync(file))));

if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== digest) {
  execFileSync(process.execPath, [resolve("prisma/build/index.js"), "generate", "--no-hints"], {
    // Standard output stays clean for `npm pack`, which prints the tarball's name there.
    stdio: ["ignore", "ignore", "inherit"],
    env: { ...process.env, CHECKPOINT_DISABLE: "1" },
  });
  writeFileSync(STAMP, digest);
}
