import { temporaryFolder } from "../server/support/location.ts";

/** Makes a folder that lasts for the whole run. Returns what removes it. */
export default async function makeScratchFolder(): Promise<() => PromiseLike<void>> {
  const folder = await temporaryFolder();
  process.env.TEST_SCRATCH = folder.path;
  return () => folder[Symbol.asyncDispose]();
}
