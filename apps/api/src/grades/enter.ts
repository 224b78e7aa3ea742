import { describeGivenFor } from "@clanmelee/messages";
import { readGradeBases, readRubric } from "@clanmelee/grading";
import {
  lockEnrolment,
  lockTournament,
  readVersionLabel,
  storable,
  withMember,
  type Database,
  type Prisma,
  type Score,
  type Tournament,
} from "@clanmelee/store";
import { audit } from "../audit/record.ts";
import { requireAsSeen } from "../http/conflicts.ts";
import { HttpError } from "../http/problems.ts";
import { requireStudent } from "../people/find.ts";
import type { GradeChanges } from "./schemas.ts";
import { ENTERED_PARTS, maximaOf, OVERRIDES, weightsOf, type EnteredPart } from "./weights.ts";

type Value = Pick<Score, "points" | "text">;

interface Change {
  part: EnteredPart;
  before: Value;
  after: Value;
}

const UNSET: Value = { points: null, text: null };

const isOverride = (part: string): boolean => OVERRIDES.some((override) => override === part);
const changesPoints = ({ before, after }: Change): boolean => before.points !== after.points;

function wantedValue(part: EnteredPart, before: Value, given: GradeChanges): Value {
  if (given[part] === undefined) return before;
  if (given[part] === null) return UNSET;
  if (part === "comment") return { points: null, text: storable(given.comment!).trim() || null };
  return { points: given[part], text: isOverride(part) ? (given.reason ?? before.text) : null };
}

/** One for each part, even if it stays as it is. */
function compareWith(scores: Score[], given: GradeChanges): Change[] {
  return ENTERED_PARTS.map((part) => {
    const before = scores.find((score) => score.part === part) ?? UNSET;
    return { part, before, after: wantedValue(part, before, given) };
  });
}

/** An override with a new reason is a change too. */
const differs = (change: Change): boolean => changesPoints(change) || change.before.text !== change.after.text;

/** The values in the form that a request's `seen` gives them. */
function valuesOf(parts: Change[], when: "before" | "after"): object {
  const entries = parts.map(({ part, [when]: { points, text } }) => {
    if (isOverride(part)) return [part, { points, reason: text }] as const;
    return [part, part === "comment" ? text : points] as const;
  });
  return Object.fromEntries<unknown>(entries);
}

function describe(change: Change): string[] {
  const { part, before, after } = change;
  if (part === "comment") return [after.text ? `Commented: "${after.text}"` : "Removed the comment."];
  if (!changesPoints(change)) return [];
  const unset = isOverride(part) ? "the proposal" : "none";
  return [`Changed the ${part} mark from ${before.points ?? unset} to ${after.points ?? unset}.`];
}

async function requireAllowed(
  tx: Prisma.TransactionClient,
  tournament: Tournament,
  changes: Change[],
  reason: string | undefined,
): Promise<void> {
  const maxima: Partial<Record<EnteredPart, number>> = maximaOf(weightsOf(await readRubric(tx, tournament.id)));
  const ofPoints = changes.filter(changesPoints);
  for (const { part, after } of ofPoints) {
    if ((after.points ?? 0) <= (maxima[part] ?? Infinity)) continue;
    throw new HttpError(400, `The ${part} mark can be at most ${maxima[part]}, not ${after.points}.`);
  }
  if (reason) return;
  if (ofPoints.some(({ part, after }) => isOverride(part) && after.points !== null)) {
    throw new HttpError(400, "An override needs a reason, which the student will see. Give one.");
  }
  if (tournament.marksPublishedAt && ofPoints.length > 0) {
    throw new HttpError(400, "The marks are published, so a change of points needs a reason. Give one.");
  }
}

/** The version that the marker names, or else the graded one. Null if that is none. */
async function findMarkedVersion(
  tx: Prisma.TransactionClient,
  { tournamentId, enrolmentId }: Pick<Score, "tournamentId" | "enrolmentId">,
  id: string | null | undefined,
): Promise<{ id: string; version: number } | null> {
  if (id === null) return null;
  if (id === undefined)
    return (await readGradeBases(tx, tournamentId, enrolmentId)).get(enrolmentId)?.submission ?? null;
  const where = { id, tournamentId, participant: withMember(enrolmentId) };
  const named = await tx.submission.findUnique({ where, select: { id: true, version: true } });
  if (named) return named;
  throw new HttpError(
    400,
    "These marks are for a version that is not this student's. Mark the one in their grade.",
  ).about("body.submissionId");
}

/** What is changed or confirmed is recorded as given for the version that the marker read. */
export function enterScores(
  db: Database,
  { tournamentId, actorId, personId }: { tournamentId: string; actorId: string; personId: string },
  given: GradeChanges,
): Promise<void> {
  return db.$transaction(async (tx) => {
    const tournament = await lockTournament(tx, tournamentId, "shared");
    const { enrolmentId } = await requireStudent(tx, tournament.courseId, personId);
    await lockEnrolment(tx, enrolmentId);
    const own = { tournamentId, enrolmentId };
    const scores = await tx.score.findMany({ where: own });
    const parts = compareWith(scores, given);
    requireAsSeen(given.seen, valuesOf(parts, "before"), valuesOf(parts, "after"));
    const changes = parts.filter(differs);
    const version = await findMarkedVersion(tx, own, given.submissionId);
    const submissionId = version?.id ?? null;
    const confirmed = ENTERED_PARTS.filter(
      (part) =>
        given.confirm?.includes(part) &&
        !changes.some((change) => change.part === part) &&
        scores.some((score) => score.part === part && score.submissionId !== submissionId),
    );
    if (changes.length + confirmed.length === 0) return;
    await requireAllowed(tx, tournament, changes, given.reason);

    await tx.score.deleteMany({ where: { ...own, part: { in: changes.map(({ part }) => part) } } });
    await tx.score.createMany({
      data: changes
        .filter(({ after }) => after.points !== null || after.text !== null)
        .map(({ part, after }) => ({ ...own, part, ...after, submissionId })),
    });
    await tx.score.updateMany({ where: { ...own, part: { in: confirmed } }, data: { submissionId } });
    const givenFor = version && { versionLabel: await readVersionLabel(tx, version) };
    const summary = [
      confirmed.length > 0 ? `Kept as given ${describeGivenFor(givenFor)}: ${confirmed.join(", ")}.` : [],
      changes.flatMap(describe),
      given.reason ? `Reason: ${given.reason}` : [],
    ];
    await audit(tx, tournament, { actorId, enrolmentId, action: "marks.changed", summary: summary.flat().join(" ") });
  });
}
