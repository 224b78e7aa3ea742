// Builds the released version from git's history, once for each checkout.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/** Version 0.1. */
const COMMIT = "341265482ee99ef882fd3beba33a03453c635d16";
const ROOT = join(import.meta.dirname, "../..");

/** Not under `node_modules`, where Node refuses to run TypeScript. */
export const RELEASE = join(import.meta.dirname, "dist", COMMIT);
export const RELEASED_LAUNCHER = join(RELEASE, "bin/clanmelee.js");

/** The pages take longest to build, and no test here opens them. The starter's kit copies this folder. */
const WITHOUT_PAGES = `import { mkdir } from "node:fs/promises";
export const buildWeb = () => mkdir("apps/web/dist/report", { recursive: true });
`;

export const importReleased = (path: string): Promise<any> => import(pathToFileURL(join(RELEASE, path)).href);

function archive(): Buffer {
  try {
    return execFileSync("git", ["archive", COMMIT], { cwd: ROOT, maxBuffer: Infinity });
  } catch (cause) {
    throw new Error(`git cannot read the release, ${COMMIT}. In a shallow clone, run: git fetch --unshallow`, {
      cause,
    });
  }
}

export function setup(): void {
  const stamp = join(RELEASE, ".built");
  if (existsSync(stamp)) return;
  rmSync(RELEASE, { recursive: true, force: true });
  mkdirSync(RELEASE, { recursive: true });
  execFileSync("tar", ["-x"], { cwd: RELEASE, input: archive() });
  writeFileSync(join(RELEASE, "scripts/build-web.ts"), WITHOUT_PAGES);

  const npm = (...args: string[]) =>
    execFileSync("npm", args, { cwd: RELEASE, stdio: ["ignore", "ignore", "inherit"] });
  // Its own lock file: with a newer PGlite, it would write a data folder that no user has.
  npm("ci", "--include=dev", "--ignore-scripts", "--prefer-offline", "--no-audit", "--loglevel=error");
  npm("run", "build");
  writeFileSync(stamp, "");
}
