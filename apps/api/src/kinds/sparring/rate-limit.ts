import { lockAccount, UNDER_WAY, type Prisma } from "@clanmelee/store";
import { HttpError } from "../../http/problems.ts";

const MAX_SPARRINGS = 6;
const WINDOW_MINUTES = 10;
const WINDOW_MS = WINDOW_MINUTES * 60_000;

/** Throws unless the student may start a sparring in this transaction. The database counts, for all processes. */
export async function enforceRateLimit(tx: Prisma.TransactionClient, accountId: string): Promise<void> {
  await lockAccount(tx, accountId);
  const own = { startedById: accountId, kind: "sparring" } as const;
  const oldestCounted = await tx.evaluation.findFirst({
    where: own,
    orderBy: { createdAt: "desc" },
    skip: MAX_SPARRINGS - 1,
  });
  const seconds = oldestCounted ? Math.ceil((oldestCounted.createdAt.getTime() + WINDOW_MS - Date.now()) / 1000) : 0;
  if (seconds > 0) {
    const detail = `You can spar ${MAX_SPARRINGS} times in ${WINDOW_MINUTES} minutes. Try again in ${seconds} seconds.`;
    throw new HttpError(429, detail, { "retry-after": String(seconds) });
  }
  if (await tx.evaluation.count({ where: { ...own, ...UNDER_WAY } })) {
    throw new HttpError(409, "Your last sparring is still under way. Wait until it has ended.");
  }
}
