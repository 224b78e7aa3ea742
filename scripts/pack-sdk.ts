// npm runs this before and after it packs the SDK. Here the SDK's manifest points at its source, and npm has no way to
// pack another, so for that moment it points at the compiled files.
import { readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";

const MANIFEST = "packages/sdk/package.json";
const SET_ASIDE = `${MANIFEST}.workspace`;

process.chdir(join(import.meta.dirname, ".."));
if (process.env.npm_lifecycle_event === "prepack") {
  const { buildSdk } = await import("./build-sdk.ts");
  const { scripts } = JSON.parse(await readFile(MANIFEST, "utf8")) as { scripts: object };
  await buildSdk();
  const built = (await readFile("packages/sdk/dist/package.json", "utf8")).replaceAll(': "./', ': "./dist/');
  await rename(MANIFEST, SET_ASIDE);
  await writeFile(MANIFEST, JSON.stringify({ ...JSON.parse(built), files: ["dist"], scripts }, undefined, 2));
} else {
  await rename(SET_ASIDE, MANIFEST);
}
