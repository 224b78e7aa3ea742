import { MEGABYTE } from "@clanmelee/engine";
import {
  addSubmission,
  enterSubmission,
  lockTournament,
  enqueueChecks,
  stageOf,
  type Arrival,
  type Database,
  type Prisma,
  type Store,
  type Submission,
  type Tournament,
} from "@clanmelee/store";
import { audit } from "../audit/record.ts";
import { requireStudent } from "../courses/members.ts";
import { extensionOf } from "../deadlines/extensions.ts";
import { Refusal } from "../http/problems.ts";
import { finalStatusOf } from "../stages/final-status.ts";
import { outOfStage } from "../stages/require.ts";

const MAX_VERSIONS = 500;
const MAX_KEPT_MB = 500;

interface Actor {
  user: { id: string };
  isStaff: boolean;
}

type Work = Pick<Arrival, "tournamentId" | "ownerId">;

async function requireInTime(
  tx: Prisma.TransactionClient,
  tournament: Tournament,
  ownerId: string,
  at: Date,
): Promise<void> {
  const ends = [tournament.deadline, tournament.closedAt].flatMap((date) => date?.getTime() ?? []);
  const closing = Math.min(...ends);
  if (at.getTime() <= closing) return;
  const extension = await extensionOf(tx, tournament.id, ownerId);
  const end = new Date(Math.max(closing, extension?.getTime() ?? 0));
  if (at <= end) return;
  const remedy = "What you handed in before still counts. Staff can give you an extension, or submit for you.";
  throw outOfStage(await stageOf(tx, tournament), `Your time to hand in ended at ${end.toISOString()}. ${remedy}`);
}

/** One student's script must not fill the disk that the whole class depends on. */
async function requireRoom(tx: Prisma.TransactionClient, { tournamentId, ownerId }: Work): Promise<void> {
  const kept = await tx.submission.aggregate({ where: { tournamentId, ownerId }, _count: true, _sum: { size: true } });
  if (kept._count < MAX_VERSIONS && (kept._sum.size ?? 0) < MAX_KEPT_MB * MEGABYTE) return;
  throw new Refusal(
    409,
    `You have reached the limit of ${MAX_VERSIONS} versions or ${MAX_KEPT_MB} MB in this tournament. ` +
      "You can still enter any accepted version, and staff can submit a new one for you.",
  );
}

/** Changes what a student has entered, if the stage allows it. Staff are bound by no deadline. */
async function changeEntry<T>(
  db: Database,
  { tournamentId, ownerId }: Work,
  { isStaff }: Actor,
  at: Date,
  change: (tx: Prisma.TransactionClient, tournament: Tournament) => Promise<T>,
): Promise<T> {
  const attempt = (lock: "to rely on" | "to change"): Promise<{ result: T } | null> =>
    db.$transaction(async (tx) => {
      const tournament = await lockTournament(tx, tournamentId, lock);
      await (isStaff ? requireStudent(tx, tournament, ownerId) : requireInTime(tx, tournament, ownerId, at));
      if (tournament.closedAt) {
        // Two that each held the shared lock, and then both wrote, would deadlock.
        if (lock === "to rely on") return null;
        await tx.tournament.update({ where: { id: tournamentId }, data: { lateWorkDue: true } });
      }
      return { result: await change(tx, tournament) };
    });
  return ((await attempt("to rely on")) ?? (await attempt("to change")))!.result;
}

async function missesFinal(tx: Prisma.TransactionClient, tournament: Tournament, at: Date): Promise<boolean> {
  const { id, closedAt } = tournament;
  if (!closedAt || (await finalStatusOf(tx, tournament)) === "stopped") return false;
  // The final's start can overtake an upload that waits for the database.
  return at > closedAt || !(await tx.evaluation.count({ where: { tournamentId: id, status: "waiting" } }));
}

/** An upload counts by when it arrived, however long the database or the check then takes. */
export async function handIn(store: Store, work: Omit<Arrival, "late" | "byStaff">, actor: Actor): Promise<Submission> {
  const { createdAt } = work;
  const added = await changeEntry(store.db, work, actor, createdAt, async (tx, tournament) => {
    if (!actor.isStaff) await requireRoom(tx, work);
    const late = await missesFinal(tx, tournament, createdAt);
    const submission = await addSubmission(tx, { ...work, late, byStaff: actor.isStaff });
    const isRepeat = submission.createdAt.getTime() !== createdAt.getTime();
    if (actor.isStaff && !isRepeat) {
      const { version, sha256, ownerId } = submission;
      const summary = `Version ${version} was uploaded for the student${late ? " as late work" : ""} (SHA-256 ${sha256}).`;
      await audit(tx, tournament, {
        actorId: actor.user.id,
        studentId: ownerId,
        action: "submission.uploaded",
        summary,
      });
    }
    return submission;
  });
  void enqueueChecks(store, [added.id]);
  return added;
}

export async function enter(db: Database, id: string, actor: Actor): Promise<void> {
  const at = new Date();
  const chosen = await db.submission.findUnique({ where: { id, status: "accepted" } });
  if (!chosen)
    throw new Refusal(409, "Only an accepted version can be entered. Choose another, or wait for the check.");
  await changeEntry(db, chosen, actor, at, async (tx, tournament) => {
    await enterSubmission(tx, id);
    if (!actor.isStaff) return;
    const summary = `Version ${chosen.version} was entered for the student.`;
    await audit(tx, tournament, {
      actorId: actor.user.id,
      studentId: chosen.ownerId,
      action: "submission.entered",
      summary,
    });
  });
}
