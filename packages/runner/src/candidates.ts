import { PackageError, packageNameOf, readLocation, type SourcePackage } from "@clanmelee/compiler";
import type { Game } from "@clanmelee/engine";
import pMap from "p-map";
import { gameOfPackage } from "./game-imports.ts";

export const PACKAGES_AT_ONCE = 8;

/** A package that is still to be read, and what to call it if it gives itself no name. */
export interface Candidate {
  name: string;
  read: () => Promise<SourcePackage>;
}

/** It is read once, however often it is asked for: that may mean cloning a repository. */
export function candidateAt(location: string): Candidate {
  let source: Promise<SourcePackage> | undefined;
  return { name: packageNameOf(location), read: () => (source ??= readLocation(location)) };
}

async function gameOf(candidate: Candidate): Promise<Game | undefined> {
  try {
    return gameOfPackage(await candidate.read());
  } catch (error) {
    if (error instanceof PackageError) return undefined;
    throw error;
  }
}

/** Finds the game that each candidate is for, if its imports show it. */
export const gamesOf = (candidates: readonly Candidate[]): Promise<(Game | undefined)[]> =>
  pMap(candidates, gameOf, { concurrency: PACKAGES_AT_ONCE });
