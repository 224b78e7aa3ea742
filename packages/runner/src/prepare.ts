import {
  NO_NAME,
  tidyName,
  type Entrant,
  type Fault,
  type Game,
  type GameSettings,
  type Introduction,
} from "@clanmelee/engine";
import { CannotFitError } from "@clanmelee/sandbox";
import { bundlePackage, PackageError, type SourcePackage } from "@clanmelee/sandbox/package";
import type { Candidate } from "./candidates.ts";
import { foreignImportsIn } from "./game-imports.ts";
import type { Pool, RunOptions } from "./pool.ts";

export interface Rules {
  game: Game;
  settings: GameSettings;
}

export interface CheckOptions extends Pick<RunOptions, "owner" | "signal"> {
  /** What does not fit in memory throws a `CannotFitError`, instead of being left out. */
  mustFit?: boolean;
}

export const didNotFit = (error: unknown, { mustFit }: CheckOptions): boolean =>
  error instanceof CannotFitError && !mustFit;

export interface Prepared {
  entrant: Entrant;
  /** Missing when the package could not be read. */
  source?: SourcePackage;
  /** Why it could not be loaded. */
  loadFault?: Fault | undefined;
  /** What it wrote while that was tried. */
  output: string;
}

/** Reads, bundles and loads a package. One that fails at any step is still an entrant, which forfeits its rounds. */
export async function prepare(
  pool: Pool,
  rules: Rules,
  candidate: Candidate,
  options: CheckOptions = {},
): Promise<Prepared> {
  const { game, settings } = rules;
  let source: SourcePackage | undefined;
  let bundled: Pick<Entrant, "program" | "sourceHash">;
  try {
    source = await candidate.read();
    bundled = await bundlePackage(source, game.importable, foreignImportsIn(game));
  } catch (error) {
    if (!(error instanceof PackageError)) throw error;
    bundled = { program: { problem: error.problem }, sourceHash: "" };
  }

  const request = { ...rules, plan: game.planIntroduction(settings), entrants: [{ ...bundled, footprint: 0 }] };
  const standIn = tidyName(candidate.name) || NO_NAME;
  const introduced = await pool.run<Introduction>("introduce", request, options).catch((error: unknown) => {
    if (!didNotFit(error, options)) throw error;
  });
  if (!introduced) return { entrant: { ...bundled, name: standIn, footprint: 0 }, source, output: "" };
  const { value, faults, logs } = introduced;
  const name = tidyName(value.name ?? "");
  return {
    entrant: {
      ...bundled,
      name: name || standIn,
      footprint: value.footprint,
      ...(value.loaded && !name && { isNameless: true }),
    },
    source,
    loadFault: value.loaded ? undefined : faults[0],
    output: logs[0]?.text ?? "",
  };
}
