import { hash } from "node:crypto";
import type { CheckReport, Entrant } from "@clanmelee/engine";
import type { Prisma, Submission } from "../generated/client.ts";
import type { Database } from "./database.ts";
import type { StoredSource } from "./json-columns.ts";
import { IS_STUDENTS_WORK } from "./participants.ts";
import { uploadRepeatedBy } from "./repeated-uploads.ts";
import { storable } from "./text.ts";

export interface Arrival {
  tournamentId: string;
  participantId: string;
  enrolmentId: string;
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

export interface Verdict {
  report: CheckReport;
  /** Without one the submission is rejected. */
  entrant: Entrant | null;
  source: StoredSource | undefined;
}

/** For a repeated upload, it returns the submission that the first one made. Call it under the participant's lock. */
export async function addSubmission(
  tx: Prisma.TransactionClient,
  { bytes, ...arrival }: Arrival,
): Promise<{ submission: Submission; isRepeat: boolean }> {
  const { participantId, fileName } = arrival;
  const file = { fileName: storable(fileName), size: bytes.length, sha256: hash("sha256", bytes) };
  const repeated = await uploadRepeatedBy(tx, { participantId, ...file });
  if (repeated) return { submission: repeated, isRepeat: true };
  const { lastVersion: version } = await tx.participant.update({
    where: { id: participantId },
    data: { lastVersion: { increment: 1 } },
  });
  const data = { ...arrival, version, ...file, upload: { create: { bytes } } };
  return { submission: await tx.submission.create({ data }), isRepeat: false };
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

/** The one submission of each participant that stands for it now. */
export function enteredSubmissions(
  db: Prisma.TransactionClient,
  tournamentId: string,
  { onTime = false, participantId = null }: { onTime?: boolean; participantId?: string | null } = {},
): Promise<EnteredSubmission[]> {
  return db.$queryRaw`
    SELECT DISTINCT ON (s."participantId") s.id AS "submissionId", s."botName" AS name, s."sourceHash"
    FROM "Submission" s
    WHERE s."tournamentId" = ${tournamentId}::uuid AND s.status = 'accepted' AND ${IS_STUDENTS_WORK}
      AND NOT (s.late AND ${onTime}) AND (${participantId}::uuid IS NULL OR s."participantId" = ${participantId}::uuid)
    ORDER BY s."participantId", s.precedence DESC`;
}
