import {
  bundlePackage,
  circularImportBehind,
  REPLACEMENT_CHARACTER,
  notBundled,
  PackageError,
  type Bundled,
  type SourcePackage,
} from "@clanmelee/compiler";
import {
  NO_NAME,
  tidyName,
  type Entrant,
  type Fault,
  type Game,
  type GameSettings,
  type Introduction,
  type Problem,
} from "@clanmelee/engine";
import { CannotFitError } from "@clanmelee/sandbox";
import type { Candidate } from "./candidates.ts";
import { foreignImportsIn } from "./game-imports.ts";
import type { Pool, RunOptions } from "./pool.ts";

export interface Rules {
  game: Game;
  settings: GameSettings;
}

export interface CheckOptions extends Pick<RunOptions, "owner" | "priority" | "signal"> {
  /** With this, a step that does not fit in memory throws a `CannotFitError` instead of being skipped. */
  mustFit?: boolean;
}

export const didNotFit = (error: unknown, { mustFit }: CheckOptions): boolean =>
  error instanceof CannotFitError && !mustFit;

export interface Prepared {
  entrant: Entrant;
  /** This is missing if the package could not be read. */
  source?: SourcePackage;
  /** Why it could not be loaded. */
  loadFault?: Fault | undefined;
  /** What the bot wrote to the console while it was being loaded. */
  output: string;
  /** These warnings are about its files, and do not depend on the game. */
  warnings: Problem[];
}

async function bundle(game: Game, candidate: Candidate): Promise<Bundled & { source?: SourcePackage }> {
  try {
    const source = await candidate.read();
    return { ...(await bundlePackage(source, game.importable, foreignImportsIn(game))), source };
  } catch (error) {
    if (!(error instanceof PackageError)) throw error;
    return notBundled(error.problem, "");
  }
}

/** Returns an empty name if it is blank, or if a wrong encoding has garbled it. */
const readableName = (name: string = ""): string => (name.includes(REPLACEMENT_CHARACTER) ? "" : tidyName(name));

/** Reads, bundles and loads a package. One that fails at any step is still an entrant, which forfeits its rounds. */
export async function prepare(
  pool: Pool,
  rules: Rules,
  candidate: Candidate,
  options: CheckOptions = {},
): Promise<Prepared> {
  const { game, settings } = rules;
  const { source, imports, warnings, ...bundled } = await bundle(game, candidate);

  const request = { ...rules, plan: game.planIntroduction(settings), entrants: [{ ...bundled, footprint: 0 }] };
  const fallbackName = readableName(candidate.name) || NO_NAME;
  const introduced = await pool.run<Introduction>("introduce", request, options).catch((error: unknown) => {
    if (!didNotFit(error, options)) throw error;
  });
  if (!introduced) return { entrant: { ...bundled, name: fallbackName, footprint: 0 }, source, output: "", warnings };
  const { value, faults, logs } = introduced;
  const name = readableName(value.name);
  const loadFault = value.loaded ? undefined : faults[0];
  const cycle = source && loadFault && circularImportBehind(source, imports, loadFault);
  // It would fail alike in every round, and this way each of them gives the explanation.
  if (cycle) bundled.program = { problem: cycle };
  return {
    entrant: {
      ...bundled,
      name: name || fallbackName,
      footprint: value.footprint,
      ...(value.loaded && !name && { isNameless: true }),
    },
    source,
    loadFault,
    output: logs[0]?.text ?? "",
    warnings: cycle ? [] : warnings,
  };
}
