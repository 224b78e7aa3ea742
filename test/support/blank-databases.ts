import { cp, rm } from "node:fs/promises";
import { join } from "node:path";
import { unlessCurrent } from "../../scripts/unless-current.ts";

const ROOT = join(import.meta.dirname, "../..");
const FOLDER = join(ROOT, "node_modules/.cache/blank-databases");
const INPUTS = [
  "prisma/migrations/*",
  "packages/store/src/**/*.ts",
  "package-lock.json",
  "test/support/blank-databases.ts",
].map((pattern) => join(ROOT, pattern));

async function create(): Promise<void> {
  const { openStore } = await import("@clanmelee/store");
  const { openEmbeddedDatabase } = await import("../../packages/store/src/embedded/index.ts");
  const { pino } = await import("pino");
  const log = pino({ level: "silent" });
  const [bare, migrated] = [join(FOLDER, "without tables"), join(FOLDER, "with tables")];
  await rm(FOLDER, { recursive: true, force: true });
  await (await openEmbeddedDatabase(bare, log))[Symbol.asyncDispose]();
  await cp(bare, migrated, { recursive: true });
  await (await openStore({ dataFolder: migrated }, log))[Symbol.asyncDispose]();
}

/** Creating an embedded database takes seconds, so tests and benchmarks copy these. */
export default async function makeBlankDatabases(): Promise<void> {
  if (process.env.TEST_BLANK_DATA) return;
  await unlessCurrent(join(FOLDER, ".inputs"), INPUTS, create);
  process.env.TEST_BLANK_DATA = FOLDER;
}
