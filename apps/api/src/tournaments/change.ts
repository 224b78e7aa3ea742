import { isDeepStrictEqual } from "node:util";
import { stageOf } from "@clanmelee/grading";
import { mergeChanges } from "@clanmelee/messages";
import { lockTournament, scheduleOf, settingsOf, type Database, type Prisma, type Tournament } from "@clanmelee/store";
import type * as z from "zod";
import { audit } from "../audit/record.ts";
import { nextAfter } from "../deadlines/schedule.ts";
import { schedule as wholeSchedule } from "../deadlines/schemas.ts";
import { requireAsSeen } from "../http/conflicts.ts";
import { requireValid } from "../http/validate.ts";
import { outOfStage, requireBeforeFinal, howToReopen } from "../stages/require.ts";
import type { tournamentChanges } from "./schemas.ts";
import { changeSettings, describeChanges, rulesOf } from "./settings.ts";

type Changes = z.infer<typeof tournamentChanges> & { opponents?: string[] };

/** The tournament must be locked. What is given but stays the same is never refused, so a whole form can be sent. */
export async function applyChanges(
  tx: Prisma.TransactionClient,
  tournament: Tournament,
  actorId: string,
  { name, settings, opponents, deadline, schedule, seen }: Changes,
): Promise<Tournament> {
  const present = {
    name: tournament.name,
    settings: settingsOf(tournament),
    examples: tournament.opponents,
    deadline: tournament.deadline,
    schedule: scheduleOf(tournament),
  };
  requireAsSeen(seen, present, { name, settings, examples: opponents, deadline, schedule });
  const data: Prisma.TournamentUpdateInput = { name };
  const rules = rulesOf(tournament);

  const newSettings = settings ? changeSettings(rules, settings) : rules.settings;
  if (!isDeepStrictEqual(newSettings, rules.settings)) {
    await requireBeforeFinal(tx, tournament, "Settings can change");
    data.settingsJson = JSON.stringify(newSettings);
    const summary = `Settings were changed: ${describeChanges(rules, newSettings).join("; ")}.`;
    await audit(tx, tournament, { actorId, action: "settings.changed", summary });
  }

  if (opponents && !isDeepStrictEqual(opponents, tournament.opponents)) {
    await requireBeforeFinal(tx, tournament, "Opponents can change");
    data.opponents = opponents;
    const [before, after] = [tournament.opponents, opponents].map((names) => names.join(", ") || "none");
    const summary = `The opponents were changed from ${before} to ${after}.`;
    await audit(tx, tournament, { actorId, action: "opponents.changed", summary });
  }

  if (deadline !== undefined && !isDeepStrictEqual(deadline, tournament.deadline)) {
    if (tournament.closedAt) {
      const remedy = `The deadline can move only until the final is started. ${howToReopen(tournament)}`;
      throw outOfStage(await stageOf(tx, tournament), remedy);
    }
    data.deadline = deadline;
    const [before, after] = [tournament.deadline, deadline].map((date) => date?.toISOString() ?? "none");
    const summary = `The deadline was changed from ${before} to ${after}.`;
    await audit(tx, tournament, { actorId, action: "deadline.changed", summary });
  }

  if (schedule !== undefined) {
    if (schedule && tournament.publishedAt)
      throw outOfStage("published", `It has no more practices. ${howToReopen(tournament)}`);
    const whole =
      schedule && requireValid(wholeSchedule, mergeChanges(present.schedule, schedule), ["body", "schedule"]);
    data.scheduleJson = whole && JSON.stringify(whole);
    data.nextPracticeAt = whole && nextAfter(whole, new Date());
  }
  return tx.tournament.update({ where: { id: tournament.id }, data });
}

export function changeTournament(db: Database, id: string, actorId: string, changes: Changes): Promise<Tournament> {
  return db.$transaction(async (tx) => applyChanges(tx, await lockTournament(tx, id, "exclusive"), actorId, changes));
}
