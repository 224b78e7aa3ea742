// Uploading is idempotent: a double click, or a request that is sent again because its answer was lost, adds one version.
import type { Prisma, Submission } from "../generated/client.ts";

/** After this long, a checked file that comes again is taken to be meant: the tournament's settings may have changed. */
const REPEATED_WITHIN_MS = 2 * 60_000;

type Upload = Pick<Submission, "participantId" | "fileName" | "sha256">;

/** The participant's latest upload, if this one is the same and nothing has been entered since. Call it under their lock. */
export async function uploadRepeatedBy(
  tx: Prisma.TransactionClient,
  { participantId, fileName, sha256 }: Upload,
): Promise<Submission | undefined> {
  const latest = await tx.submission.findFirst({ where: { participantId }, orderBy: { precedence: "desc" } });
  if (latest?.sha256 !== sha256 || latest.fileName !== fileName) return undefined;
  const isRecent = latest.status === "checking" || Date.now() - latest.createdAt.getTime() < REPEATED_WITHIN_MS;
  return isRecent ? latest : undefined;
}
