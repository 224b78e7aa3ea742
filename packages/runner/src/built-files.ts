import { readFileSync } from "node:fs";
import { glob, readdir, readFile } from "node:fs/promises";
import { join, sep } from "node:path";
import type { Bundle, Entrant, Game } from "@clanmelee/engine";
import { games } from "@clanmelee/registry";

// This path is right both here and in the command line's bundle, since both are three folders below the root.
export const ROOT = join(import.meta.dirname, "../../..");
const PACKAGES = join(ROOT, "packages");

export const ROUND_PROCESS = join(PACKAGES, "runner/dist/round-process.cjs");
const builtFolderOf = ({ id }: Game): string => join(ROOT, "games", id, "dist");
/** What games have built for their own use. */
export const GAME_DATA = games.map(builtFolderOf);
/** The SDK as a package of its own, with its types. */
export const SDK_PACKAGE = join(PACKAGES, "sdk/dist");
/** The students' commands, as an npm package. */
export const STUDENT_KIT = join(PACKAGES, "runner/dist/student-kit.tgz");

export async function exampleFoldersOf(game: Game): Promise<string[]> {
  const entries = await readdir(join(ROOT, game.examples), { withFileTypes: true });
  return entries.flatMap((entry) => (entry.isDirectory() ? join(entry.parentPath, entry.name) : [])).sort();
}

export const starterTemplateOf = (game: Game): string => join(PACKAGES, `runner/dist/${game.id}.starter`);

/** A game's own bots, as the build has loaded them with the default settings. */
export interface BuiltEntrants {
  starter: Entrant;
  examples: [folderName: string, entrant: Entrant][];
}

export const entrantsFileOf = (game: Game): string => join(builtFolderOf(game), "entrants.json");

export async function readBuiltEntrants(game: Game): Promise<BuiltEntrants> {
  return JSON.parse(await readFile(entrantsFileOf(game), "utf8")) as BuiltEntrants;
}

/** It reads synchronously, so that a check's steps are queued in their order. */
export function readSparringPartner(game: Game): Bundle {
  const file = join(PACKAGES, `runner/dist/${game.id}.sparring.js`);
  return { code: readFileSync(file, "utf8"), sourceMap: readFileSync(`${file}.map`, "utf8") };
}

/** The SDK's types, under the paths that they have in a student's project. */
export async function readSdkDeclarations(): Promise<Record<string, string>> {
  const names = await Array.fromAsync(glob("**/*.{ts,json}", { cwd: SDK_PACKAGE }));
  const texts = await Promise.all(names.map((name) => readFile(join(SDK_PACKAGE, name), "utf8")));
  return Object.fromEntries(
    names.map((name, index) => [`node_modules/@clanmelee/sdk/${name.replaceAll(sep, "/")}`, texts[index]!]),
  );
}
