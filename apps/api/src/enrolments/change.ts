import { lockCourse, PRESENT, type AuditedAct, type Database, type Person, type Prisma } from "@clanmelee/store";
import { HttpError } from "../http/problems.ts";
import { requireMember } from "../people/find.ts";

interface MemberRequest {
  params: { id: string; userId: string };
  account: { id: string };
  enrolmentId: string;
}

/** Runs a change to the member that a route names, with the course locked. */
export function changeMember<T>(
  db: Database,
  { params: { id: courseId, userId }, account, enrolmentId }: MemberRequest,
  change: (
    tx: Prisma.TransactionClient,
    member: Person,
    by: Pick<AuditedAct, "courseId"> & { actorId: string },
  ) => Promise<T>,
): Promise<T> {
  return db.$transaction(async (tx) => {
    await lockCourse(tx, courseId);
    const member = await requireMember(tx, courseId, userId);
    if (member.enrolmentId === enrolmentId) {
      throw new HttpError(409, "Nobody can do this to themselves. Ask another instructor.");
    }
    const result = await change(tx, member, { courseId, actorId: account.id });
    // Two instructors may be removing each other at once.
    if (await tx.enrolment.count({ where: { courseId, role: "instructor", ...PRESENT } })) return result;
    throw new HttpError(409, "A course must keep an instructor.");
  });
}
