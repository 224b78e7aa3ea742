import { costliestOf, describeShortage, expectedToSitOut, MEGABYTE } from "@clanmelee/engine";
import { entrantOf, largestMemoryMb, runningWorkers, type Database, type Tournament } from "@clanmelee/store";
import type * as z from "zod";
import { runningExtensions } from "../../deadlines/extensions.ts";
import { viewListed } from "../../evaluations/views.ts";
import { listStudentStatuses } from "../../submissions/views.ts";
import type { GameAssets } from "../../http/game-assets.ts";
import { rulesOf } from "../../tournaments/settings.ts";
import { findingsOf, NO_FINDINGS } from "./findings.ts";
import { forecastOf } from "./forecast.ts";
import { fingerprintOf } from "./fingerprint.ts";
import type { rehearsal } from "./schemas.ts";
import { tiersOf } from "./tiers.ts";

type Report = z.output<typeof rehearsal>;

export async function reportOn(db: Database, assets: GameAssets, tournament: Tournament): Promise<Report> {
  const rules = rulesOf(tournament);
  const students = await listStudentStatuses(db, tournament);
  const entered = new Set(students.flatMap((student) => student.entered?.id ?? []));
  const rows = await db.submission.findMany({
    where: { id: { in: [...entered] } },
    select: { id: true, entrantJson: true },
  });
  const stored = new Map(rows.map((row) => [row.id, entrantOf(row)!]));
  const entries = students.flatMap(({ entered: one }) => (one ? { ...one, entrant: stored.get(one.id)! } : []));

  const examples = await assets.examples(rules.game);
  const models = new Map<string, string | null>(
    Array.from(examples, ([name, example]) => [fingerprintOf(example), name]),
  );
  models.set(fingerprintOf(await assets.starter(rules.game)), null);
  const entrants = [
    ...entries.map(({ entrant }) => entrant),
    ...tournament.opponents.flatMap((name) => examples.get(name) ?? []),
  ];

  const run = await db.evaluation.findFirst({
    where: { tournamentId: tournament.id, kind: "rehearsal" },
    orderBy: { createdAt: "desc" },
  });
  const { faults, measured, played, satOut } = run ? await findingsOf(db, run, entered) : NO_FINDINGS;
  const footprints = entrants.map(({ footprint }) => footprint);
  // Not the final's seed, whose rounds must stay unknown.
  const tiers = tiersOf(rules, "", footprints);
  const workers = await runningWorkers(db);
  const forecast = forecastOf(tiers, measured, workers);
  const capacityBytes = largestMemoryMb(workers) * MEGABYTE || Infinity;
  const largest = tiers.map(({ plans }) => costliestOf(plans));
  const shortage = describeShortage(rules.game, largest, footprints, capacityBytes);
  const expected = (shortage ? [] : largest).flatMap((plan) =>
    expectedToSitOut(rules.game, plan, footprints, capacityBytes).map((at) => ({
      tier: plan.tier,
      submissionId: entries[at]?.id,
    })),
  );
  const tight = new Set(forecast.tiers.filter(({ fits }) => fits === false).map(({ tier }) => tier));
  const absences = Map.groupBy(
    [...expected, ...satOut].filter(({ tier }) => tight.has(tier)),
    ({ submissionId }) => submissionId,
  );
  return {
    entrants: entrants.length,
    missing: students.flatMap(({ entered: entry, latest, ...student }) =>
      entry ? [] : { student, latest: latest && (latest.status === "rejected" ? "rejected" : "checking") },
    ),
    unchanged: entries.flatMap(({ id, owner, entrant }) => {
      const example = models.get(fingerprintOf(entrant));
      return example === undefined ? [] : { student: owner, submissionId: id, example };
    }),
    extensions: await runningExtensions(db, tournament),
    forecast: { ...forecast, remedy: shortage ?? forecast.remedy },
    sittingOut: entries.flatMap(({ id, owner }) => {
      const own = absences.get(id)?.map(({ tier }) => tier);
      return own ? { student: owner, submissionId: id, tiers: [...new Set(own)] } : [];
    }),
    run: run && viewListed(run, { isStaff: true }),
    notRehearsed: entries.flatMap(({ id, owner }) =>
      run && !played.has(id) ? { student: owner, submissionId: id } : [],
    ),
    faults,
  };
}
