import { keptIdOf, readPeople, type Enrolment, type Person, type Prisma } from "@clanmelee/store";
import { notFound } from "../http/problems.ts";

/** Routes name a person by the id of an account or of an enrolment. This may find a removed or a merged one. */
export function findEnrolment(db: Prisma.TransactionClient, courseId: string, id: string): Promise<Enrolment | null> {
  return db.enrolment.findFirst({
    where: {
      OR: [
        { courseId, id },
        { courseId, accountId: id },
      ],
    },
  });
}

export async function readPerson(db: Prisma.TransactionClient, enrolmentId: string): Promise<Person> {
  return (await readPeople(db, [enrolmentId])).get(enrolmentId)!;
}

async function findMember(db: Prisma.TransactionClient, courseId: string, id: string): Promise<Person | null> {
  const enrolment = await findEnrolment(db, courseId, id);
  return enrolment && !enrolment.removedAt ? readPerson(db, keptIdOf(enrolment)) : null;
}

export async function requireMember(db: Prisma.TransactionClient, courseId: string, id: string): Promise<Person> {
  const member = await findMember(db, courseId, id);
  if (!member) throw notFound("member");
  return member;
}

export async function requireStudent(db: Prisma.TransactionClient, courseId: string, id: string): Promise<Person> {
  const member = await findMember(db, courseId, id);
  if (member?.role !== "student") throw notFound("student");
  return member;
}
