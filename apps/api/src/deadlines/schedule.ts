import { enteredSubmissions, fromJson, NOT_ENDED, stageOf, type Evaluation, type Store } from "@clanmelee/store";
import { CronExpressionParser } from "cron-parser";
import { launchWithOpponents, wrongCount } from "../evaluations/launch.ts";
import { createPractice } from "../evaluations/practice.ts";
import type { Supplies } from "../supplies.ts";
import { rulesOf } from "../tournaments/settings.ts";
import type { Schedule } from "./schemas.ts";

export function nextAfter({ days, time, timeZone }: Schedule, after: Date): Date {
  const [hour, minute] = time.split(":").map(Number);
  const expression = `${minute} ${hour} * * ${[...new Set(days)].join(",")}`;
  return CronExpressionParser.parse(expression, { tz: timeZone, currentDate: after }).next().toDate();
}

/** A date is let pass when a practice is under way or cannot be played. Dates missed by a stopped server count as one. */
export function startScheduledPractice(store: Store, supplies: Supplies, id: string): Promise<Evaluation | null> {
  return launchWithOpponents(store, supplies, id, async (field) => {
    const { tx, tournament, opponents } = field;
    const now = new Date();
    if (!tournament.nextPracticeAt || tournament.nextPracticeAt > now) return null;
    const nextPracticeAt = nextAfter(fromJson(tournament.scheduleJson!), now);
    await tx.tournament.update({ where: { id }, data: { nextPracticeAt } });

    const isPassedOver =
      (await stageOf(tx, tournament)) !== "open" ||
      (await tx.evaluation.count({ where: { tournamentId: id, kind: "practice", ...NOT_ENDED } })) > 0 ||
      wrongCount(rulesOf(tournament).game, opponents.length + (await enteredSubmissions(tx, id)).length);
    return isPassedOver ? null : createPractice(field, { tournamentId: id, startedById: null });
  });
}
