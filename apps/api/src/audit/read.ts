import { describePerson, identifiersOf } from "@clanmelee/messages";
import { keptIdOf, OTHER_PERSON, readPeople, type Database, type Prisma } from "@clanmelee/store";
import type * as z from "zod";
import { findEnrolment } from "../people/find.ts";
import type { auditFilter, auditPage } from "./schemas.ts";

export const PAGE_SIZE = 100;

const ENROLMENT = { select: { id: true, mergedIntoId: true } } as const;

/** Entries stay with the enrolment that they were about, so those of merged ones are included. */
async function concerning(db: Database, courseId: string, personId: string): Promise<Prisma.AuditEntryWhereInput> {
  const enrolment = await findEnrolment(db, courseId, personId);
  if (!enrolment) return { enrolmentId: { in: [] } };
  const id = keptIdOf(enrolment);
  const merged = await db.enrolment.findMany({ where: { mergedIntoId: id }, ...ENROLMENT });
  return { enrolmentId: { in: [id, ...merged.map((one) => one.id)] } };
}

export async function readAuditPage(
  db: Database,
  courseId: string,
  { before, tournamentId, studentId }: z.output<typeof auditFilter>,
): Promise<z.output<typeof auditPage>> {
  const rows = await db.auditEntry.findMany({
    where: {
      courseId,
      id: { lt: before },
      tournamentId,
      ...(studentId && (await concerning(db, courseId, studentId))),
    },
    orderBy: { id: "desc" },
    take: PAGE_SIZE + 1,
    include: {
      actor: { select: { id: true, name: true, enrolments: { where: { courseId }, ...ENROLMENT } } },
      enrolment: ENROLMENT,
      tournament: { select: { id: true, name: true } },
    },
  });
  const enrolments = rows.flatMap(({ actor, enrolment }) => [actor?.enrolments[0] ?? [], enrolment ?? []].flat());
  const people = await readPeople(db, [...enrolments.map(keptIdOf), ...rows.flatMap(({ otherId }) => otherId ?? [])]);
  const entries = rows.slice(0, PAGE_SIZE).map(({ actor, enrolment, otherId, summary, ...entry }) => {
    const actorInCourse = actor?.enrolments[0] && people.get(keptIdOf(actor.enrolments[0]));
    return {
      ...entry,
      actor: actor && {
        id: actor.id,
        name: (actorInCourse ?? actor).name,
        knownAs: (actorInCourse && identifiersOf(actorInCourse)[0]) ?? null,
      },
      student: enrolment && people.get(keptIdOf(enrolment))!,
      summary: otherId ? summary.split(OTHER_PERSON).join(describePerson(people.get(otherId)!)) : summary,
    };
  });
  return { entries, next: rows.length > PAGE_SIZE ? entries.at(-1)!.id : null };
}
