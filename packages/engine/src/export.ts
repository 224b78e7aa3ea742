import type { RecordedFault } from "./faults.ts";
import type { RoundOutcome } from "./game.ts";
import type { SatOut } from "./results.ts";
import type { Standing } from "./standings.ts";

export interface ExportedEntrant {
  /** This name is unique within the evaluation. */
  name: string;
  /** The name that the bot gives itself. Together with its source hash, it decides its position in the line-up. */
  ownName: string;
  sourceHash: string;
  footprint: number;
  /** The bundle that was played. */
  code: string;
  /** The id and hash on the owner's receipt, or null for an opponent. */
  upload: { id: string; sha256: string } | null;
}

export interface ExportedRound extends Omit<RoundOutcome, "details"> {
  round: number;
  faults: Pick<RecordedFault, "entrant" | "kind" | "turn" | "call">[];
  satOut?: SatOut | undefined;
}

/** Everything that is needed to replay a finished evaluation, together with its results. */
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
