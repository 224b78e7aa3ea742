import type { RecordedFault } from "./faults.ts";
import type { RoundOutcome } from "./game.ts";
import type { SatOut } from "./results.ts";
import type { Standing } from "./standings.ts";

export interface ExportedEntrant {
  /** Unique within the evaluation. */
  name: string;
  /** The name that it gives itself. With the hash of its source, it decides the place in the line-up. */
  ownName: string;
  sourceHash: string;
  footprint: number;
  /** The bundle that was played. */
  code: string;
  /** What the owner's receipt says. Null for an opponent. */
  upload: { id: string; sha256: string } | null;
}

export interface ExportedRound extends Omit<RoundOutcome, "details"> {
  round: number;
  faults: Pick<RecordedFault, "entrant" | "kind" | "turn" | "call">[];
  satOut?: SatOut | undefined;
}

/** All that it takes to play a finished evaluation again, and what came of it. */
export interface EvaluationExport {
  format: "clanmelee-evaluation-1";
  game: string;
  rulesVersion: number;
  seed: string;
  settings: object;
  /** In line-up order. */
  entrants: ExportedEntrant[];
  rounds: ExportedRound[];
  standings: (Standing & { opponent?: boolean })[];
}
