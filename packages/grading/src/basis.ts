import type { MarkShares, Standing } from "@clanmelee/engine";
import { PRESENT_STUDENT, standingsOf, withMember, type Entry, type Prisma, type Submission } from "@clanmelee/store";
import { readCorrectness } from "./correctness.ts";
import { countingFinal } from "./stages.ts";

/** What one student's grade rests on. */
export interface GradeBasis {
  /** The entered version, or the newest upload where none was accepted. */
  submission: Pick<Submission, "id" | "version" | "status" | "late">;
  /** The finished evaluation that gave the correctness mark, and the student's position in its line-up. */
  evidence: { evaluationId: string; position: number; kind: "final" | "late" } | null;
  /** The mark that the evidence gave. A final of version 0.1 also has one for each upload that it had rejected. */
  stored: MarkShares | null;
  /** What must end before a mark can be proposed. With neither this nor evidence, no upload was accepted. */
  awaits: "check" | "final" | "late run" | null;
  /** The student's row in the final that counts, with rank and bonus. Late work neither earns nor loses one. */
  standing: Standing | null;
}

type Placed = Pick<Entry, "evaluationId" | "position">;

const evidenceOf = ({ evaluationId, position }: Placed, kind: "final" | "late"): GradeBasis["evidence"] => ({
  evaluationId,
  position,
  kind,
});

/** By submission. Of a late run and its rerun, the newer counts. */
async function lateEntries(db: Prisma.TransactionClient, tournamentId: string): Promise<Map<string, Placed>> {
  const entries = await db.$queryRaw<(Placed & { submissionId: string })[]>`
    SELECT n."evaluationId", n.position, n."submissionId"
    FROM "Evaluation" e
    JOIN "Entry" n ON n."evaluationId" = e.id AND n."submissionId" = e."submissionId"
    WHERE e.kind = 'late' AND e."tournamentId" = ${tournamentId}::uuid AND e.status = 'done' AND e."setAsideAt" IS NULL
    ORDER BY e."createdAt"`;
  return new Map(entries.map((entry) => [entry.submissionId, entry]));
}

/** By enrolment, for each student who has submitted anything. Practice, sparring and further seeds never count. */
export async function readGradeBases(
  db: Prisma.TransactionClient,
  tournamentId: string,
  onlyEnrolmentId?: string,
): Promise<Map<string, GradeBasis>> {
  const own = onlyEnrolmentId ? { participant: withMember(onlyEnrolmentId) } : undefined;
  const final = await countingFinal(db, tournamentId);
  const standings = new Map((final && standingsOf(final))?.map((row) => [row.name, row]));
  const entries = final
    ? await db.entry.findMany({ where: { evaluationId: final.id, submission: own }, omit: { opponentJson: true } })
    : [];
  const inFinal = new Map(entries.map((entry) => [entry.submissionId, entry]));
  const inLateRun = await lateEntries(db, tournamentId);
  const markedBy = [...(final ? [final.id] : []), ...Array.from(inLateRun.values(), (run) => run.evaluationId)];
  const storedFor = await readCorrectness(db, markedBy, own);
  const submissions = await db.submission.findMany({
    where: { tournamentId, ...own },
    orderBy: { precedence: "desc" },
    select: {
      id: true,
      participantId: true,
      version: true,
      status: true,
      late: true,
      sourceHash: true,
      createdAt: true,
    },
  });

  function basisOf(versions: typeof submissions): GradeBasis {
    const { id, version, status, late, sourceHash } = versions.find((one) => one.status === "accepted") ?? versions[0]!;
    // After a merge two of them may have played. The bonus is that of the newer upload, which nobody can change later.
    const finalists = versions
      .filter((one) => inFinal.has(one.id))
      .sort((a, b) => +b.createdAt - +a.createdAt || a.id.localeCompare(b.id));
    const standing = finalists[0] ? standings.get(inFinal.get(finalists[0].id)!.name)! : null;
    const basis = { submission: { id, version, status, late }, standing, evidence: null, stored: null, awaits: null };
    const mayBeReplaced = versions.find((one) => one.status !== "rejected")?.status === "checking";
    if (mayBeReplaced) return { ...basis, awaits: "check" };
    if (status === "rejected") return { ...basis, stored: final && storedFor(final.id, id) };
    if (!final) return { ...basis, awaits: "final" };
    const played = finalists.find((one) => one.sourceHash === sourceHash);
    if (played) {
      return {
        ...basis,
        evidence: evidenceOf(inFinal.get(played.id)!, "final"),
        stored: storedFor(final.id, played.id),
      };
    }
    const run = inLateRun.get(id);
    if (!run) return { ...basis, awaits: "late run" };
    return { ...basis, evidence: evidenceOf(run, "late"), stored: storedFor(run.evaluationId, id) };
  }

  const byParticipant = Map.groupBy(submissions, ({ participantId }) => participantId);
  const members = await db.participantMember.findMany({
    where: { tournamentId, enrolmentId: onlyEnrolmentId, enrolment: PRESENT_STUDENT },
  });
  return new Map(
    members.flatMap(({ enrolmentId, participantId }) => {
      const versions = byParticipant.get(participantId);
      return versions ? [[enrolmentId, basisOf(versions)]] : [];
    }),
  );
}
