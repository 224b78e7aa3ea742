import { execFile } from "node:child_process";
import { readFile, rm, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import workspace from "../packages/sdk/package.json" with { type: "json" };

const FOLDER = "packages/sdk/dist";

/** What students may import, at the paths that it has once it is compiled. */
const exports = Object.fromEntries(
  Object.entries(workspace.exports)
    .filter(([subpath]) => !subpath.endsWith("/internal"))
    .map(([subpath, source]) => {
      const stem = source.replace("/src/", "/").replace(/\.ts$/, "");
      return [subpath, { types: `${stem}.d.ts`, default: `${stem}.js` }];
    }),
);

/** Makes the SDK a package that stands alone: what starters carry, and what submissions are type-checked against. */
export async function buildSdk(): Promise<void> {
  await rm(FOLDER, { recursive: true, force: true });
  await promisify(execFile)(process.execPath, [
    "node_modules/typescript/bin/tsc",
    "-p",
    "packages/sdk/tsconfig.build.json",
  ]);
  // With this marker, a frozen or hand-made member would be a type error, and type errors cost marks.
  const memberTypes = `${FOLDER}/clan-member.d.ts`;
  await writeFile(memberTypes, (await readFile(memberTypes, "utf8")).replace(/^ *#private;\n/m, ""));
  const { name, version, type } = workspace;
  const manifest = {
    name,
    version,
    type,
    license: "MIT",
    exports,
  };
  await writeFile(`${FOLDER}/package.json`, `${JSON.stringify(manifest, undefined, 2)}\n`);
}
