import { MEGABYTE } from "@clanmelee/engine";
import { stageOf } from "@clanmelee/grading";
import {
  addSubmission,
  ensureParticipant,
  enterSubmission,
  lockTournament,
  enqueueChecks,
  readVersionLabel,
  type Arrival,
  type Database,
  type Participant,
  type Prisma,
  type Store,
  type Submission,
  type Tournament,
} from "@clanmelee/store";
import { audit } from "../audit/record.ts";
import { endOfHandIn } from "../deadlines/end.ts";
import { HttpError } from "../http/problems.ts";
import { findEnrolment, requireStudent } from "../people/find.ts";
import { finalStatusOf } from "../stages/final-status.ts";
import { outOfStage } from "../stages/require.ts";

const MAX_VERSIONS = 500;
const MAX_KEPT_MB = 500;

interface Actor {
  account: { id: string };
  isStaff: boolean;
}

interface Whose {
  tournamentId: string;
  /** The id of the student's account or enrolment. */
  personId: string;
}

interface Locked {
  tx: Prisma.TransactionClient;
  tournament: Tournament;
  participant: Participant;
  enrolmentId: string;
}

async function requireInTime({ tx, tournament, participant }: Locked, at: Date): Promise<void> {
  const end = endOfHandIn(tournament, participant);
  if (at.getTime() <= end) return;
  const remedy = "What you handed in before still counts. Staff can give you an extension, or submit for you.";
  throw outOfStage(
    await stageOf(tx, tournament),
    `Your time to hand in ended at ${new Date(end).toISOString()}. ${remedy}`,
  );
}

/** One student's script must not fill the disk that the whole class depends on. */
async function requireRoom({ tx, participant: { id: participantId } }: Locked): Promise<void> {
  const kept = await tx.submission.aggregate({ where: { participantId }, _count: true, _sum: { size: true } });
  if (kept._count < MAX_VERSIONS && (kept._sum.size ?? 0) < MAX_KEPT_MB * MEGABYTE) return;
  throw new HttpError(
    409,
    `You have reached the limit of ${MAX_VERSIONS} versions or ${MAX_KEPT_MB} MB in this tournament. ` +
      "You can still enter any accepted version, and staff can submit a new one for you.",
  );
}

/** Changes what a student has entered, if the stage allows it. Staff are bound by no deadline. */
async function changeEntry<T>(
  db: Database,
  { tournamentId, personId }: Whose,
  { isStaff }: Actor,
  at: Date,
  change: (locked: Locked) => Promise<T>,
): Promise<T> {
  const attempt = (mode: "shared" | "exclusive"): Promise<{ result: T } | null> =>
    db.$transaction(async (tx) => {
      const tournament = await lockTournament(tx, tournamentId, mode);
      if (tournament.closedAt) {
        // Two that each held the shared lock, and then both wrote, would deadlock.
        if (mode === "shared") return null;
        await tx.tournament.update({ where: { id: tournamentId }, data: { lateWorkDue: true } });
      }
      // The student is looked up under the lock, because a merge may have come between the request and this point.
      const { enrolmentId } = await requireStudent(tx, tournament.courseId, personId);
      const participant = await ensureParticipant(tx, tournamentId, enrolmentId);
      const locked = { tx, tournament, participant, enrolmentId };
      if (!isStaff) await requireInTime(locked, at);
      return { result: await change(locked) };
    });
  return ((await attempt("shared")) ?? (await attempt("exclusive")))!.result;
}

async function missesFinal({ tx, tournament }: Locked, at: Date): Promise<boolean> {
  const { id, closedAt } = tournament;
  if (!closedAt || (await finalStatusOf(tx, tournament)) === "stopped") return false;
  // The final's start can overtake an upload that waits for the database.
  return at > closedAt || !(await tx.evaluation.count({ where: { tournamentId: id, status: "waiting" } }));
}

/** An upload counts by when it arrived, however long the database or the check then takes. */
export async function handIn(
  store: Store,
  { personId, ...work }: Whose & Pick<Arrival, "fileName" | "bytes" | "createdAt">,
  actor: Actor,
): Promise<Submission> {
  const { tournamentId, createdAt } = work;
  const added = await changeEntry(store.db, { tournamentId, personId }, actor, createdAt, async (locked) => {
    const { tx, tournament, participant } = locked;
    const byStaff = actor.isStaff;
    if (!byStaff) await requireRoom(locked);
    const late = await missesFinal(locked, createdAt);
    // A student's upload is filed under their account's own enrolment, and so goes with them if a link is undone.
    const enrolmentId = byStaff ? locked.enrolmentId : (await findEnrolment(tx, tournament.courseId, personId))!.id;
    const arrival = { ...work, participantId: participant.id, enrolmentId, late, byStaff };
    const { submission, isRepeat } = await addSubmission(tx, arrival);
    if (byStaff && !isRepeat) {
      const { version, sha256 } = submission;
      const summary = `Version ${version} was uploaded for the student${late ? " as late work" : ""} (SHA-256 ${sha256}).`;
      await audit(tx, tournament, { actorId: actor.account.id, enrolmentId, action: "submission.uploaded", summary });
    }
    return submission;
  });
  void enqueueChecks(store, [added.id]);
  return added;
}

export async function enter(db: Database, id: string, actor: Actor): Promise<void> {
  const at = new Date();
  const chosen = await db.submission.findUnique({ where: { id, status: "accepted" } });
  if (!chosen) {
    throw new HttpError(409, "Only an accepted version can be entered. Choose another, or wait for the check.");
  }
  const whose = { tournamentId: chosen.tournamentId, personId: chosen.enrolmentId };
  await changeEntry(db, whose, actor, at, async ({ tx, tournament, enrolmentId }) => {
    await enterSubmission(tx, id);
    if (!actor.isStaff) return;
    const summary = `Version ${await readVersionLabel(tx, chosen)} was entered for the student.`;
    await audit(tx, tournament, { actorId: actor.account.id, enrolmentId, action: "submission.entered", summary });
  });
}
