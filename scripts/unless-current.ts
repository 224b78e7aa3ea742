import { createHash } from "node:crypto";
import { glob, readFile, writeFile } from "node:fs/promises";

/** Runs a slow step of the build, unless the files that match `inputs` are as they were when it last wrote `stamp`. */
export async function unlessCurrent(stamp: string, inputs: string[], step: () => Promise<void> | void): Promise<void> {
  const hash = createHash("sha256");
  for (const file of (await Array.fromAsync(glob(inputs))).sort()) hash.update(file).update(await readFile(file));
  const digest = hash.digest("hex");
  if (digest === (await readFile(stamp, "utf8").catch(() => undefined))) return;
  await step();
  await writeFile(stamp, digest);
}
