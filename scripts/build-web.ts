import { copyFile, glob, readFile, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { unlessCurrent } from "./unless-current.ts";

const DIST = "apps/web/dist";
const INPUTS = [
  "apps/web/*.{html,json,ts}",
  "apps/web/src/**/*.*",
  "packages/{client,engine,sdk,grid,messages,view-kit}/{src,view}/**/*.*",
  "games/*/{src,view}/**/*.*",
  "games/*/README.md",
  "package-lock.json",
  "scripts/build-web.ts",
];

async function precompress(file: string): Promise<void> {
  const bytes = await readFile(file);
  // The two highest qualities take ten times as long.
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9 };
  await writeFile(`${file}.br`, await promisify(brotliCompress)(bytes, { params }));
  await writeFile(`${file}.gz`, await promisify(gzip)(bytes, { level: 9 }));
}

async function bundle(): Promise<void> {
  // Vite would bundle React's development build under any other value.
  process.env.NODE_ENV = "production";
  const { build } = await import("vite");
  for (const mode of ["production", "report"]) await build({ configFile: "apps/web/vite.config.ts", mode });
  await Promise.all((await Array.fromAsync(glob(`${DIST}/assets/*.{js,css}`))).map(precompress));
  // Vite lists the licences of bundled scripts only.
  await copyFile("node_modules/@fontsource-variable/bricolage-grotesque/LICENSE", `${DIST}/font-license.txt`);
}

/** The pages, and the script and styles of the offline report. */
export const buildWeb = (): Promise<void> => unlessCurrent(`${DIST}/.inputs`, INPUTS, bundle);
