import { Prisma, type Enrolment } from "../generated/client.ts";

/** An enrolment as staff see it. The roster's word counts, because anyone can give an account any name. */
export interface Person extends Pick<
  Enrolment,
  "role" | "email" | "login" | "studentNumber" | "canvasId" | "section" | "accountId"
> {
  /** What the API calls this person: the account's id, or without an account the enrolment's. */
  id: string;
  enrolmentId: string;
  name: string;
  onRoster: boolean;
  /** The account's email, or else its login name. */
  account: string | null;
}

export const PRESENT = { removedAt: null, mergedIntoId: null } satisfies Prisma.EnrolmentWhereInput;
export const PRESENT_STUDENT = { ...PRESENT, role: "student" } satisfies Prisma.EnrolmentWhereInput;

/** Joins the enrolment `e` with its account `a`. Without one of its own, it has that of an enrolment merged into it. */
export const JOIN_ACCOUNT = Prisma.sql`
  LEFT JOIN "Account" a ON a.id = coalesce(e."accountId", (
    SELECT "accountId" FROM "Enrolment" WHERE "mergedIntoId" = e.id AND "accountId" IS NOT NULL ORDER BY "mergedAt" LIMIT 1))`;

const PERSON = Prisma.sql`
  coalesce(a.id, e.id) AS id, e.id AS "enrolmentId", e.role::text, e.name IS NOT NULL AS "onRoster",
  coalesce(e.name, a.name) AS name,
  CASE WHEN e.name IS NULL THEN a.email ELSE e.email END AS email,
  CASE WHEN e.name IS NULL THEN a.login ELSE e.login END AS login,
  e."studentNumber", e."canvasId", e.section,
  a.id AS "accountId", coalesce(a.email, a.login) AS account`;

const collator = new Intl.Collator("en", { numeric: true });

/** Those who are in the course now, by name. */
export async function listPeople(db: Prisma.TransactionClient, courseId: string): Promise<Person[]> {
  const people = await db.$queryRaw<Person[]>`
    SELECT ${PERSON} FROM "Enrolment" e ${JOIN_ACCOUNT}
    WHERE e."courseId" = ${courseId}::uuid AND e."removedAt" IS NULL AND e."mergedIntoId" IS NULL ORDER BY 1`;
  return people.sort((a, b) => collator.compare(a.name, b.name));
}

export const listStudents = async (db: Prisma.TransactionClient, courseId: string): Promise<Person[]> =>
  (await listPeople(db, courseId)).filter(({ role }) => role === "student");

/** By enrolment, removed ones too. A merged enrolment is given as it was before its merge. */
export async function readPeople(db: Prisma.TransactionClient, enrolmentIds: string[]): Promise<Map<string, Person>> {
  const people = await db.$queryRaw<Person[]>`
    SELECT ${PERSON} FROM "Enrolment" e ${JOIN_ACCOUNT} WHERE e.id = ANY(${enrolmentIds}::uuid[])`;
  return new Map(people.map((person) => [person.enrolmentId, person]));
}

/** By participant: the person under whose name its work is listed. */
export async function readOwners(db: Prisma.TransactionClient, participantIds: string[]): Promise<Map<string, Person>> {
  const owners = await db.$queryRaw<(Person & { participantId: string })[]>`
    SELECT m."participantId", ${PERSON}
    FROM "ParticipantMember" m JOIN "Enrolment" e ON e.id = m."enrolmentId" ${JOIN_ACCOUNT}
    WHERE m."participantId" = ANY(${[...new Set(participantIds)]}::uuid[])`;
  return new Map(owners.map((owner) => [owner.participantId, owner]));
}

/** The enrolment that has this one's work and marks: itself, unless it has been merged. */
export const keptIdOf = ({ id, mergedIntoId }: Pick<Enrolment, "id" | "mergedIntoId">): string => mergedIntoId ?? id;

/** As `keptIdOf`, for the whole row. */
export const keptOf = async (db: Prisma.TransactionClient, enrolment: Enrolment): Promise<Enrolment> =>
  enrolment.mergedIntoId ? db.enrolment.findUniqueOrThrow({ where: { id: enrolment.mergedIntoId } }) : enrolment;
