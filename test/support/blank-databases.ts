import { cp } from "node:fs/promises";
import { join } from "node:path";
import { openStore } from "@clanmelee/store";
import pino from "pino";
import { openEmbeddedDatabase } from "../../packages/store/src/embedded/index.ts";
import { temporaryFolder } from "../server/support/location.ts";

/** Creating an embedded database takes seconds, so tests and benchmarks copy these. Returns what removes them. */
export default async function makeBlankDatabases(): Promise<() => PromiseLike<void>> {
  if (process.env.TEST_BLANK_DATA) return () => Promise.resolve();
  const folder = await temporaryFolder();
  const log = pino({ level: "silent" });
  const [bare, migrated] = [join(folder.path, "without tables"), join(folder.path, "with tables")];
  await (await openEmbeddedDatabase(bare, log))[Symbol.asyncDispose]();
  await cp(bare, migrated, { recursive: true });
  await (await openStore({ dataFolder: migrated }, log))[Symbol.asyncDispose]();
  process.env.TEST_BLANK_DATA = folder.path;
  return () => folder[Symbol.asyncDispose]();
}
