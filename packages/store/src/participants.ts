import { Prisma, type Participant } from "../generated/client.ts";
import { lockEnrolment } from "./locks.ts";

/** A condition on participants. */
export const withMember = (enrolmentId: string): Prisma.ParticipantWhereInput => ({
  members: { some: { enrolmentId } },
});

/** Of the submission `s`: only the work of those who are students of the course now is played and marked. */
export const IS_STUDENTS_WORK = Prisma.sql`EXISTS (
  SELECT FROM "ParticipantMember" m JOIN "Enrolment" e ON e.id = m."enrolmentId"
  WHERE m."participantId" = s."participantId" AND e.role = 'student' AND e."removedAt" IS NULL)`;

export function findParticipant(
  db: Prisma.TransactionClient,
  tournamentId: string,
  enrolmentId: string,
): Promise<Participant | null> {
  return db.participant.findFirst({ where: { members: { some: { tournamentId, enrolmentId } } } });
}

/** Creates it if need be. The enrolment stays locked, so that one student's transactions take turns. */
export async function ensureParticipant(
  tx: Prisma.TransactionClient,
  tournamentId: string,
  enrolmentId: string,
): Promise<Participant> {
  await lockEnrolment(tx, enrolmentId);
  return (
    (await findParticipant(tx, tournamentId, enrolmentId)) ??
    tx.participant.create({ data: { tournamentId, members: { create: { tournamentId, enrolmentId } } } })
  );
}
