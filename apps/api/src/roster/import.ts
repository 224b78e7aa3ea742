import { randomUUID } from "node:crypto";
import { lockCourse, recordAudit, type Database, type Prisma } from "@clanmelee/store";
import { randomToken } from "../http/tokens.ts";
import { lockTournamentsOf } from "../enrolments/lock.ts";
import { removeMembers } from "../enrolments/membership.ts";
import type { Listed } from "../sheets/people.ts";
import { planImport, requireAnswers, type Plan, type RosterEntry } from "./plan.ts";
import type { ImportOptions, ImportSummary } from "./schemas.ts";

export interface Import extends ImportOptions {
  courseId: string;
  actorId: string;
  listed: Listed[];
}

type FullPlan = Plan & { removed: RosterEntry[] };

/** Merged entries are included, so that their rows add nobody. */
async function readEntries(db: Prisma.TransactionClient, courseId: string): Promise<RosterEntry[]> {
  const where = { courseId, name: { not: null }, removedAt: null };
  return (await db.enrolment.findMany({ where, orderBy: { name: "asc" } })) as RosterEntry[];
}

async function plan(db: Prisma.TransactionClient, request: Import): Promise<FullPlan> {
  const { courseId, listed, removeMissing } = request;
  const { missing, ...rest } = planImport(await readEntries(db, courseId), listed, request);
  if (!removeMissing) return { ...rest, missing, removed: [] };
  const hasUploaded = { participations: { some: { participant: { submissions: { some: {} } } } } };
  const where = { courseId, OR: [hasUploaded, { scores: { some: {} } }] };
  const withWork = new Set((await db.enrolment.findMany({ where, select: { id: true } })).map(({ id }) => id));
  return {
    ...rest,
    missing: missing.filter(({ id }) => withWork.has(id)),
    removed: missing.filter(({ id }) => !withWork.has(id)),
  };
}

function summarise({ added, updated, unchanged, removed, missing, conflicts }: FullPlan): ImportSummary {
  return {
    added: added.length,
    updated: updated.length,
    unchanged,
    removed: removed.length,
    changes: [
      ...removed.map((entry) => ({ ...entry, change: "removed" as const })),
      ...missing.map((entry) => ({ ...entry, change: "missing" as const })),
      ...updated.map(({ before, after }) => ({ ...after, before, change: "updated" as const })),
      ...added.map((person) => ({ ...person, change: "added" as const })),
    ],
    conflicts,
  };
}

/** An import never takes in an existing account, or staff could bring anyone under their power. */
async function add(tx: Prisma.TransactionClient, courseId: string, people: Plan["added"]): Promise<void> {
  const entries = people.map((person) => ({ ...person, id: randomUUID(), invitationToken: randomToken() }));
  await tx.$executeRaw`
    INSERT INTO "Enrolment" (id, "courseId", role, name, email, login, "studentNumber", "canvasId", section, "invitationToken")
    SELECT id, ${courseId}::uuid, 'student', name, email, login, "studentNumber", "canvasId", section, "invitationToken"
    FROM json_populate_recordset(NULL::"Enrolment", ${JSON.stringify(entries)}::json)`;
}

async function update(tx: Prisma.TransactionClient, entries: RosterEntry[]): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Enrolment" e
    SET (name, email, login, "studentNumber", "canvasId", section) =
      (g.name, g.email, g.login, g."studentNumber", g."canvasId", g.section)
    FROM json_populate_recordset(NULL::"Enrolment", ${JSON.stringify(entries)}::json) g WHERE e.id = g.id`;
}

/** These decide which row of a gradebook gets the student's marks. */
const AUDITED = {
  name: "name",
  email: "email",
  login: "login",
  studentNumber: "student number",
  canvasId: "Canvas ID",
};

function describeUpdate({ before, after }: Plan["updated"][number]): string | undefined {
  const changes = (Object.keys(AUDITED) as (keyof typeof AUDITED)[])
    .filter((field) => before[field] !== after[field])
    .map((field) => `the ${AUDITED[field]} from ${before[field] ?? "none"} to ${after[field]}`);
  return changes.length > 0 ? `The roster changed ${changes.join(", ")}.` : undefined;
}

export const previewImport = async (db: Database, request: Import): Promise<ImportSummary> =>
  summarise(await plan(db, request));

export function importRoster(db: Database, request: Import): Promise<ImportSummary> {
  const { courseId, actorId } = request;
  return db.$transaction(async (tx) => {
    await lockCourse(tx, courseId);
    if (request.removeMissing) await lockTournamentsOf(tx, courseId);
    const planned = await plan(tx, request);
    requireAnswers(planned);
    const { added, updated, removed } = planned;
    await add(tx, courseId, added);
    await update(
      tx,
      updated.map(({ after }) => after),
    );
    await removeMembers(
      tx,
      { courseId, actorId },
      removed.map(({ id }) => id),
    );
    await recordAudit(
      tx,
      updated.flatMap((change) => {
        const summary = describeUpdate(change);
        return summary ? { courseId, actorId, enrolmentId: change.after.id, action: "roster.updated", summary } : [];
      }),
    );
    const summary = `Imported a roster: ${added.length} added, ${updated.length} updated, ${removed.length} removed.`;
    await recordAudit(tx, { courseId, actorId, action: "roster.imported", summary });
    return summarise(planned);
  });
}
