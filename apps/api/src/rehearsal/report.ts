import type { Entrant, RoundSummary } from "@clanmelee/engine";
import {
  fromJson,
  planOf,
  readEntrants,
  runningWorkers,
  type Database,
  type Evaluation,
  type Tournament,
} from "@clanmelee/store";
import type * as z from "zod";
import { runningExtensions } from "../deadlines/extensions.ts";
import { viewListed } from "../evaluations/views.ts";
import { listStudents } from "../submissions/views.ts";
import type { Supplies } from "../supplies.ts";
import { rulesOf } from "../tournaments/settings.ts";
import { forecastOf, type Measured } from "./forecast.ts";
import { likenessOf } from "./likeness.ts";
import type { rehearsal } from "./schemas.ts";
import { tiersOf } from "./tiers.ts";

type Report = z.output<typeof rehearsal>;

interface Findings {
  faults: Report["faults"];
  measured: Measured[];
}

async function findingsOf(db: Database, run: Evaluation, entered: Set<string>): Promise<Findings> {
  const rows = await db.round.findMany({
    where: { evaluationId: run.id },
    orderBy: { round: "asc" },
    omit: { detailsJson: true, logsJson: true },
  });
  const incidents = rows.flatMap(({ summaryJson }) => {
    const { round, tier, faults } = fromJson<RoundSummary>(summaryJson);
    return faults.map((fault) => ({ ...fault, round, tier }));
  });
  const byEntrant = Map.groupBy(incidents, ({ entrant }) => entrant);
  const faults = (await readEntrants(db, run.id)).flatMap(({ submission }, position) => {
    const own = byEntrant.get(position);
    if (!submission || !own) return [];
    const tiers = Array.from(Map.groupBy(own, ({ tier }) => tier).values(), ([first]) => first!);
    return { student: submission.owner, submissionId: submission.id, replaced: !entered.has(submission.id), tiers };
  });
  const plans = new Map(planOf(run).map((plan) => [plan.round, plan]));
  const measured = rows.flatMap(({ round, milliseconds, peakMb }) =>
    milliseconds === null || peakMb === null ? [] : { ...plans.get(round)!, milliseconds, peakMb },
  );
  return { faults, measured };
}

export async function reportOn(db: Database, supplies: Supplies, tournament: Tournament): Promise<Report> {
  const rules = rulesOf(tournament);
  const students = await listStudents(db, tournament.id);
  const entered = new Set(students.flatMap((student) => student.entered?.id ?? []));
  const rows = await db.submission.findMany({
    where: { id: { in: [...entered] } },
    select: { id: true, entrantJson: true },
  });
  const stored = new Map(rows.map(({ id, entrantJson }) => [id, fromJson<Entrant>(entrantJson!)]));
  const entries = students.flatMap(({ entered: one }) => (one ? { ...one, entrant: stored.get(one.id)! } : []));

  const examples = await supplies.examples(rules.game);
  const models = new Map<string, string | null>(Array.from(examples, ([name, example]) => [likenessOf(example), name]));
  models.set(likenessOf(await supplies.starter(rules.game)), null);
  const field = [
    ...entries.map(({ entrant }) => entrant),
    ...tournament.opponents.flatMap((name) => examples.get(name) ?? []),
  ];

  const run = await db.evaluation.findFirst({
    where: { tournamentId: tournament.id, kind: "rehearsal" },
    orderBy: { createdAt: "desc" },
  });
  const { faults, measured } = run ? await findingsOf(db, run, entered) : { faults: [], measured: [] };
  // Not the final's seed, whose rounds must stay unknown.
  const tiers = tiersOf(supplies, rules, "", field);
  return {
    entrants: field.length,
    missing: students.flatMap(({ entered: entry, latest, ...student }) =>
      entry ? [] : { student, latest: latest && (latest.status === "rejected" ? "rejected" : "checking") },
    ),
    unchanged: entries.flatMap(({ id, owner, entrant }) => {
      const example = models.get(likenessOf(entrant));
      return example === undefined ? [] : { student: owner, submissionId: id, example };
    }),
    extensions: await runningExtensions(db, tournament),
    forecast: forecastOf(tiers, measured, await runningWorkers(db)),
    run: run && viewListed(run, { isStaff: true }),
    faults,
  };
}
