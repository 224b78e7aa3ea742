import pino from "pino";
import { openEmbeddedDatabase } from "../../packages/store/src/embedded/index.ts";
import { temporaryFolder } from "../server/support/location.ts";

/** Creating an embedded database takes seconds, so tests copy one that has no tables yet. */
export default async function makeBlankDatabase() {
  if (process.env.TEST_BLANK_DATA ?? process.env.TEST_DATABASE_URL) return undefined;
  const folder = await temporaryFolder();
  await (await openEmbeddedDatabase(folder.path, pino({ level: "silent" })))[Symbol.asyncDispose]();
  process.env.TEST_BLANK_DATA = folder.path;
  return () => folder[Symbol.asyncDispose]();
}
