import {
  recordAudit,
  type AuditedAct,
  type Membership,
  type Prisma,
  type Tournament,
  type User,
} from "@clanmelee/store";
import { notFound } from "../http/problems.ts";

export type Member = Membership & { user: User };

interface Identity {
  id: string;
  name: string;
  email: string | null;
  login: string | null;
  studentNumber: string | null;
  section: string | null;
}

/** The roster's word counts, because anyone can give an account any name. */
export function identityOf({ user, ...entry }: Member): Identity {
  const { name, email, login } = entry.name === null ? user : { ...entry, name: entry.name };
  return { id: user.id, name, email, login, studentNumber: entry.studentNumber, section: entry.section };
}

const collator = new Intl.Collator("en", { numeric: true });

/** By name. */
export async function listMembers(db: Prisma.TransactionClient, where: Prisma.MembershipWhereInput): Promise<Member[]> {
  const members = await db.membership.findMany({ where, include: { user: true }, orderBy: { userId: "asc" } });
  return members.sort((a, b) => collator.compare(a.name ?? a.user.name, b.name ?? b.user.name));
}

export async function memberOf(db: Prisma.TransactionClient, courseId: string, userId: string): Promise<Member> {
  const member = await db.membership.findFirst({ where: { courseId, userId }, include: { user: true } });
  if (!member) throw notFound("member");
  return member;
}

export async function requireStudent(
  tx: Prisma.TransactionClient,
  { courseId }: Tournament,
  userId: string,
): Promise<void> {
  if (!(await tx.membership.count({ where: { courseId, userId, role: "student" } }))) throw notFound("student");
}

/** Their submissions and marks stay in the database, and count again if the same account comes back. */
export async function removeMembers(
  tx: Prisma.TransactionClient,
  by: Pick<AuditedAct, "courseId" | "actorId">,
  userIds: string[],
): Promise<void> {
  await tx.membership.deleteMany({ where: { courseId: by.courseId, userId: { in: userIds } } });
  await recordAudit(
    tx,
    userIds.map((studentId) => ({ ...by, studentId, action: "member.removed", summary: "Removed from the course." })),
  );
}
