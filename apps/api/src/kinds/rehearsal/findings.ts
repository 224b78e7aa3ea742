import { summaryOf, planOf, readEntrants, readPeople, type Database, type Evaluation } from "@clanmelee/store";
import type * as z from "zod";
import type { Measured } from "./forecast.ts";
import type { rehearsal } from "./schemas.ts";

interface Findings {
  faults: z.output<typeof rehearsal>["faults"];
  measured: Measured[];
  /** The submissions in its line-up. */
  played: Set<string>;
  satOut: { tier: string; submissionId: string | undefined }[];
}

export const NO_FINDINGS: Findings = { faults: [], measured: [], played: new Set(), satOut: [] };

/** What a rehearsal has shown so far. */
export async function findingsOf(db: Database, run: Evaluation, entered: Set<string>): Promise<Findings> {
  const rows = await db.round.findMany({
    where: { evaluationId: run.id },
    orderBy: { round: "asc" },
    omit: { detailsJson: true, logsJson: true },
  });
  const rounds = rows.map((row) => ({ ...row, ...summaryOf(row) }));
  const incidents = rounds.flatMap(({ round, tier, faults }) => faults.map((fault) => ({ ...fault, round, tier })));
  const entrants = await readEntrants(db, run.id);
  const byEntrant = Map.groupBy(incidents, ({ entrant }) => entrant);
  const people = await readPeople(
    db,
    [...byEntrant.keys()].flatMap((position) => entrants[position]!.submission?.owner.enrolmentId ?? []),
  );
  const faults = entrants.flatMap(({ submission }, position) => {
    const own = byEntrant.get(position);
    if (!submission || !own) return [];
    const tiers = Array.from(Map.groupBy(own, ({ tier }) => tier).values(), ([first]) => first!);
    return {
      student: people.get(submission.owner.enrolmentId)!,
      submissionId: submission.id,
      replaced: !entered.has(submission.id),
      tiers,
    };
  });
  const plans = new Map(planOf(run).map((plan) => [plan.round, plan]));
  const measured = rounds.flatMap(({ round, milliseconds, peakMb, satOut }) =>
    milliseconds === null || peakMb === null
      ? []
      : { ...plans.get(round)!, milliseconds, peakMb: satOut?.neededMb ?? peakMb },
  );
  const satOut = rounds.flatMap(({ tier, satOut: out }) =>
    (out?.entrants ?? []).map((position) => ({ tier, submissionId: entrants[position]!.submission?.id })),
  );
  const played = new Set(entrants.flatMap(({ submission }) => submission?.id ?? []));
  return { faults, measured, played, satOut };
}
