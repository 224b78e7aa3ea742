import { hash } from "node:crypto";
import type { CheckReport, Entrant } from "@clanmelee/engine";
import type { Prisma, Submission } from "../generated/client.ts";
import type { Database } from "./database.ts";
import { lockUser } from "./locks.ts";
import { uploadRepeatedBy } from "./repeated-uploads.ts";
import { storable } from "./text.ts";

export interface Arrival {
  tournamentId: string;
  ownerId: string;
  fileName: string;
  bytes: Uint8Array<ArrayBuffer>;
  /** When its last byte had come, or would have if the server had read at once. */
  createdAt: Date;
  late: boolean;
  byStaff: boolean;
}

export interface EnteredSubmission {
  submissionId: string;
  name: string;
  sourceHash: string;
}

export interface StoredSource {
  entry: string;
  files: { path: string; text: string }[];
}

export interface Verdict {
  report: CheckReport;
  /** Without one the submission is rejected. */
  entrant: Entrant | null;
  source: StoredSource | undefined;
}

export async function addSubmission(tx: Prisma.TransactionClient, { bytes, ...arrival }: Arrival): Promise<Submission> {
  const { tournamentId, ownerId, fileName } = arrival;
  const file = { fileName: storable(fileName), size: bytes.length, sha256: hash("sha256", bytes) };
  await lockUser(tx, ownerId);
  const repeated = await uploadRepeatedBy(tx, { tournamentId, ownerId, ...file });
  if (repeated) return repeated;
  const version = 1 + (await tx.submission.count({ where: { tournamentId, ownerId } }));
  return tx.submission.create({ data: { ...arrival, version, ...file, upload: { create: { bytes } } } });
}

/** The first verdict stands. */
export async function saveVerdict(db: Database, id: string, { report, entrant, source }: Verdict): Promise<void> {
  // The source goes first, so that whoever sees the verdict finds it.
  if (source) await db.upload.updateMany({ where: { submissionId: id }, data: { sourceJson: JSON.stringify(source) } });
  await db.submission.updateMany({
    where: { id, status: "checking" },
    data: {
      status: entrant ? "accepted" : "rejected",
      reportJson: JSON.stringify(report),
      checkFailedAt: null,
      ...(entrant && {
        botName: storable(entrant.name),
        sourceHash: entrant.sourceHash,
        entrantJson: JSON.stringify(entrant),
      }),
    },
  });
}

/** Puts a submission ahead of all that its owner has uploaded so far. */
export async function enterSubmission(db: Prisma.TransactionClient, id: string): Promise<void> {
  await db.$executeRaw`UPDATE "Submission" SET precedence = DEFAULT WHERE id = ${id}::uuid`;
}

/** The one submission of each student that stands for that student now. */
export function enteredSubmissions(
  db: Prisma.TransactionClient,
  tournamentId: string,
  { onTime = false, ownerId = null }: { onTime?: boolean; ownerId?: string | null } = {},
): Promise<EnteredSubmission[]> {
  return db.$queryRaw`
    SELECT DISTINCT ON (s."ownerId") s.id AS "submissionId", s."botName" AS name, s."sourceHash"
    FROM "Submission" s
    JOIN "Tournament" t ON t.id = s."tournamentId"
    JOIN "Membership" m ON m."courseId" = t."courseId" AND m."userId" = s."ownerId"
    WHERE t.id = ${tournamentId}::uuid AND s.status = 'accepted' AND m.role = 'student' AND NOT (s.late AND ${onTime})
      AND (${ownerId}::uuid IS NULL OR s."ownerId" = ${ownerId}::uuid)
    ORDER BY s."ownerId", s.precedence DESC`;
}
