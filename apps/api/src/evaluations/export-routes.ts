import type { Bundle, EvaluationExport, ExportedEntrant, ExportedRound } from "@clanmelee/engine";
import { stageOf } from "@clanmelee/grading";
import {
  entrantOf,
  EVALUATION_KINDS,
  opponentOf,
  settingsOf,
  standingsOf,
  summaryOf,
  type Database,
} from "@clanmelee/store";
import type { Routes } from "../http/api.ts";
import { asDownload } from "../http/download.ts";
import { byId } from "../http/fields.ts";
import { HttpError } from "../http/problems.ts";
import { outOfStage } from "../stages/require.ts";
import { isSealed } from "./visibility.ts";

async function exportEntrants(db: Database, evaluationId: string): Promise<ExportedEntrant[]> {
  const entries = await db.entry.findMany({
    where: { evaluationId },
    orderBy: { position: "asc" },
    include: { submission: { select: { id: true, sha256: true, entrantJson: true } } },
  });
  return entries.map(({ name, opponentJson, submission }) => {
    const { name: ownName, sourceHash, footprint, program } = opponentOf({ opponentJson }) ?? entrantOf(submission!)!;
    const upload = submission && { id: submission.id, sha256: submission.sha256 };
    return { name, ownName, sourceHash, footprint, upload, code: (program as Bundle).code };
  });
}

async function exportRounds(db: Database, evaluationId: string): Promise<ExportedRound[]> {
  const rows = await db.round.findMany({
    where: { evaluationId },
    orderBy: { round: "asc" },
    select: { summaryJson: true },
  });
  return rows.map((row) => {
    const { tier: _tier, faults, ...outcome } = summaryOf(row);
    return { ...outcome, faults: faults.map(({ entrant, kind, turn, call }) => ({ entrant, kind, turn, call })) };
  });
}

export const exportRoutes: Routes = (api, { db }) => {
  api.get(
    "/api/evaluations/:id/export",
    {
      config: { access: { who: "staff", of: "evaluation" } },
      schema: { summary: "A finished evaluation with every entrant's code, for `clanmelee verify`", params: byId },
    },
    async ({ params: { id } }, reply): Promise<EvaluationExport> => {
      const row = await db.evaluation.findUniqueOrThrow({ where: { id }, include: { tournament: true } });
      if (isSealed(row)) {
        const remedy = "An export holds the final's seed, so it must wait until an instructor publishes this run.";
        throw outOfStage(await stageOf(db, row.tournament), remedy);
      }
      if (row.status !== "done" || !EVALUATION_KINDS[row.kind].playsAllRounds) {
        throw new HttpError(409, "Only an evaluation that has played all its seed's rounds can be exported.");
      }
      const [entrants, rounds] = [await exportEntrants(db, id), await exportRounds(db, id)];
      asDownload(reply, `${row.kind}-${row.id}.json`, "application/json");
      return {
        format: "clanmelee-evaluation-1",
        game: row.tournament.game,
        rulesVersion: row.rulesVersion,
        seed: row.seed,
        settings: settingsOf(row),
        standings: standingsOf(row)!,
        rounds,
        entrants,
      };
    },
  );
};
