import { readVersionLabels, standing, standingsOf, type Database } from "@clanmelee/store";
import * as z from "zod";
import { listedEvaluation, type listPart } from "../../evaluations/schemas.ts";
import type { Viewer } from "../../evaluations/viewer.ts";
import { viewListed } from "../../evaluations/views.ts";
import { openTo } from "../../evaluations/visibility.ts";
import { versionLabel } from "../../http/fields.ts";

export const listedSparring = listedEvaluation.extend({
  versionLabel,
  result: z.object({ standing, entrants: z.int() }).nullable().describe("How that version did. Null until it is done"),
});

export async function listSparrings(
  db: Database,
  tournamentId: string,
  { limit, offset }: z.output<typeof listPart>,
  viewer: Viewer,
): Promise<z.output<typeof listedSparring>[]> {
  const rows = await db.evaluation.findMany({
    where: { tournamentId, kind: "sparring", ...openTo(viewer) },
    orderBy: { createdAt: "desc" },
    take: limit,
    skip: offset,
    omit: { planJson: true },
    include: { submission: { select: { id: true, version: true } } },
  });
  const labelOf = await readVersionLabels(
    db,
    rows.map(({ submission }) => submission!),
  );
  return rows.map((row) => {
    const standings = standingsOf(row);
    return {
      ...viewListed(row, viewer),
      versionLabel: labelOf(row.submission!),
      result: standings && { standing: standings.find(({ opponent }) => !opponent)!, entrants: standings.length },
    };
  });
}
