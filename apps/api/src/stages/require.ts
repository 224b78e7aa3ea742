import { STAGE_LABELS } from "@clanmelee/messages";
import { stageOf, type Stage } from "@clanmelee/grading";
import { NOT_ENDED, type Prisma, type Tournament } from "@clanmelee/store";
import { HttpError } from "../http/problems.ts";

/** `remedy` says what would change the stage. */
export const outOfStage = (stage: Stage, remedy: string): HttpError =>
  new HttpError(409, `The tournament is ${STAGE_LABELS[stage]}. ${remedy}`).with({ stage });

/** For a tournament that is not open. */
export function howToReopen({ deadline, closedAt, publishedAt }: Tournament): string {
  if (publishedAt) return "That cannot be undone, because its seed is known. An instructor can create another.";
  if (closedAt) return "An instructor can reopen it, which sets the final aside.";
  return `Its deadline was ${deadline!.toISOString()}, and staff can move that.`;
}

/** `what` begins a sentence: "A practice can start". */
export async function requireOpen(tx: Prisma.TransactionClient, tournament: Tournament, what: string): Promise<void> {
  const stage = await stageOf(tx, tournament);
  if (stage !== "open") throw outOfStage(stage, `${what} only while it is open. ${howToReopen(tournament)}`);
}

export async function requireNoFinalUnderWay(tx: Prisma.TransactionClient, tournament: Tournament): Promise<void> {
  if (!(await tx.evaluation.count({ where: { tournamentId: tournament.id, kind: "final", ...NOT_ENDED } }))) return;
  throw outOfStage(await stageOf(tx, tournament), "Its final is under way. Wait until that has ended, or cancel it.");
}

/** A final that failed or was cancelled does not stand in the way. */
export async function requireBeforeFinal(
  tx: Prisma.TransactionClient,
  tournament: Tournament,
  what: string,
): Promise<void> {
  // In this order, a final that finishes between the two is not missed.
  await requireNoFinalUnderWay(tx, tournament);
  const stage = await stageOf(tx, tournament);
  if (stage === "open" || stage === "closed") return;
  throw outOfStage(stage, `${what} only until the final has been played. ${howToReopen(tournament)}`);
}

export async function requireAfterFinal(
  tx: Prisma.TransactionClient,
  tournament: Tournament,
  what: string,
): Promise<void> {
  const stage = await stageOf(tx, tournament);
  if (stage === "review" || stage === "published") return;
  throw outOfStage(stage, `${what} only once the final has been played. Staff start it, and it must finish.`);
}
