import { hash } from "node:crypto";
import type { CheckReport, Entrant } from "@clanmelee/engine";
import type { Submission } from "../generated/client.ts";
import type { Database } from "./database.ts";
import { storable } from "./text.ts";

export interface Arrival {
  tournamentId: string;
  ownerId: string;
  fileName: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export interface EnteredSubmission {
  submissionId: string;
  name: string;
  sourceHash: string;
}

export function addSubmission(db: Database, { tournamentId, ownerId, fileName, bytes }: Arrival): Promise<Submission> {
  const file = { fileName: storable(fileName), size: bytes.length, sha256: hash("sha256", bytes) };
  return db.$transaction(async (tx) => {
    // One owner's uploads take turns, so that each gets a version of its own.
    await tx.$executeRaw`SELECT FROM "User" WHERE id = ${ownerId}::uuid FOR NO KEY UPDATE`;
    const version = 1 + (await tx.submission.count({ where: { tournamentId, ownerId } }));
    return tx.submission.create({ data: { tournamentId, ownerId, version, ...file, upload: { create: { bytes } } } });
  });
}

/** Without an entrant the submission is rejected. The first verdict stands. */
export async function saveVerdict(
  db: Database,
  id: string,
  report: CheckReport,
  entrant: Entrant | null,
): Promise<void> {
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
export async function enterSubmission(db: Database, id: string): Promise<void> {
  await db.$executeRaw`UPDATE "Submission" SET precedence = DEFAULT WHERE id = ${id}::uuid`;
}

/** The one submission of each student that an evaluation would play now. */
export function enteredSubmissions(db: Database, tournamentId: string): Promise<EnteredSubmission[]> {
  return db.$queryRaw`
    SELECT DISTINCT ON (s."ownerId") s.id AS "submissionId", s."botName" AS name, s."sourceHash"
    FROM "Submission" s
    JOIN "Tournament" t ON t.id = s."tournamentId"
    JOIN "Membership" m ON m."courseId" = t."courseId" AND m."userId" = s."ownerId"
    WHERE t.id = ${tournamentId}::uuid AND s.status = 'accepted' AND m.role = 'student'
    ORDER BY s."ownerId", s.precedence DESC`;
}
