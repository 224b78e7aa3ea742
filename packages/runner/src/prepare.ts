import { tidyName, type Entrant, type Fault, type Game, type GameSettings, type Introduction } from "@clanmelee/engine";
import { bundlePackage, PackageError, type SourcePackage } from "@clanmelee/sandbox/package";
import type { Candidate } from "./candidates.ts";
import { foreignImportsIn } from "./game-imports.ts";
import type { Pool } from "./pool.ts";

export interface Rules {
  game: Game;
  settings: GameSettings;
}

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
export async function prepare(pool: Pool, rules: Rules, candidate: Candidate, signal?: AbortSignal): Promise<Prepared> {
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
  const { value, faults, logs } = await pool.run<Introduction>("introduce", request, { urgent: true, signal });
  const name = tidyName(value.name ?? "") || tidyName(candidate.name) || "Unnamed";
  return {
    entrant: { ...bundled, name, footprint: value.footprint },
    source,
    loadFault: value.loaded ? undefined : faults[0],
    output: logs[0]?.text ?? "",
  };
}
