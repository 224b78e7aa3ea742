import { ensureParticipant, type MergeRecord, type Prisma } from "@clanmelee/store";

/** Gives these submissions to an enrolment's participants. They keep their version numbers, which receipts and the audit log name. */
export async function moveSubmissions(
  tx: Prisma.TransactionClient,
  where: Prisma.SubmissionWhereInput,
  enrolmentId: string,
): Promise<void> {
  for (const { tournamentId, _max } of await tx.submission.groupBy({
    by: "tournamentId",
    where,
    _max: { version: true },
  })) {
    const { id, lastVersion } = await ensureParticipant(tx, tournamentId, enrolmentId);
    await tx.participant.update({ where: { id }, data: { lastVersion: Math.max(lastVersion, _max.version!) } });
    await tx.submission.updateMany({ where: { ...where, tournamentId }, data: { participantId: id } });
  }
}

type ScoreKey = MergeRecord["scores"][number];

/** The one among `scores` that is for the same part of the same tournament. */
export const findScore = <Found extends ScoreKey>(
  scores: Found[],
  { tournamentId, part }: ScoreKey,
): Found | undefined => scores.find((one) => one.tournamentId === tournamentId && one.part === part);

/** Each replaces any score that the other enrolment has for the same part. */
export async function moveScores(
  tx: Prisma.TransactionClient,
  scores: MergeRecord["scores"],
  from: string,
  to: string,
): Promise<void> {
  for (const { tournamentId, part } of scores) {
    await tx.score.deleteMany({ where: { tournamentId, part, enrolmentId: to } });
    await tx.score.updateMany({ where: { tournamentId, part, enrolmentId: from }, data: { enrolmentId: to } });
  }
}
