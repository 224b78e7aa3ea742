import { randomUUID } from "node:crypto";
import { lockCourse, recordAudit, type Database, type Prisma } from "@clanmelee/store";
import { drawToken } from "../accounts/tokens.ts";
import { lockTournamentsOf } from "../courses/lock.ts";
import { removeMembers } from "../courses/members.ts";
import type { Listed } from "../sheets/people.ts";
import { planImport, requireAnswers, type Plan, type RosterEntry } from "./plan.ts";
import type { ImportOptions, ImportSummary } from "./schemas.ts";

export interface Import extends ImportOptions {
  courseId: string;
  actorId: string;
  listed: Listed[];
}

type FullPlan = Plan & { removed: RosterEntry[] };

export async function readRoster(db: Prisma.TransactionClient, courseId: string): Promise<RosterEntry[]> {
  const where = { courseId, name: { not: null } };
  return (await db.membership.findMany({ where, orderBy: { name: "asc" } })) as RosterEntry[];
}

async function plan(db: Prisma.TransactionClient, order: Import): Promise<FullPlan> {
  const { courseId, listed, removeMissing } = order;
  const { missing, ...rest } = planImport(await readRoster(db, courseId), listed, order);
  if (!removeMissing) return { ...rest, missing, removed: [] };
  const inCourse = { some: { tournament: { courseId } } };
  const where = { OR: [{ submissions: inCourse }, { marks: inCourse }] };
  const withWork = new Set((await db.user.findMany({ where, select: { id: true } })).map(({ id }) => id));
  return {
    ...rest,
    missing: missing.filter(({ userId }) => withWork.has(userId)),
    removed: missing.filter(({ userId }) => !withWork.has(userId)),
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
  const entries = people.map((person) => ({ ...person, userId: randomUUID(), invitationToken: drawToken() }));
  await tx.$executeRaw`
    WITH given AS (SELECT * FROM json_populate_recordset(NULL::"Membership", ${JSON.stringify(entries)}::json)),
    stand_ins AS (INSERT INTO "User" (id, name) SELECT "userId", name FROM given)
    INSERT INTO "Membership"
      ("courseId", "userId", role, name, email, login, "studentNumber", "canvasId", section, "invitationToken")
    SELECT ${courseId}::uuid, "userId", 'student', name, email, login, "studentNumber", "canvasId", section, "invitationToken"
    FROM given`;
}

async function update(tx: Prisma.TransactionClient, entries: RosterEntry[]): Promise<void> {
  await tx.$executeRaw`
    WITH given AS (SELECT * FROM json_populate_recordset(NULL::"Membership", ${JSON.stringify(entries)}::json)),
    stand_ins AS (UPDATE "User" u SET name = g.name FROM given g WHERE u.id = g."userId" AND u."passwordHash" IS NULL)
    UPDATE "Membership" m
    SET (name, email, login, "studentNumber", "canvasId", section) =
      (g.name, g.email, g.login, g."studentNumber", g."canvasId", g.section)
    FROM given g WHERE m."courseId" = g."courseId" AND m."userId" = g."userId"`;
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

export const previewImport = async (db: Database, order: Import): Promise<ImportSummary> =>
  summarise(await plan(db, order));

export function importRoster(db: Database, order: Import): Promise<ImportSummary> {
  const { courseId, actorId } = order;
  return db.$transaction(async (tx) => {
    await lockCourse(tx, courseId);
    if (order.removeMissing) await lockTournamentsOf(tx, courseId);
    const planned = await plan(tx, order);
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
      removed.map(({ userId }) => userId),
    );
    await recordAudit(
      tx,
      updated.flatMap((change) => {
        const summary = describeUpdate(change);
        return summary ? { courseId, actorId, studentId: change.after.userId, action: "roster.updated", summary } : [];
      }),
    );
    const summary = `Imported a roster: ${added.length} added, ${updated.length} updated, ${removed.length} removed.`;
    await recordAudit(tx, { courseId, actorId, action: "roster.imported", summary });
    return summarise(planned);
  });
}
