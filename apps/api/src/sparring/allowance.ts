import { lockUser, UNDER_WAY, type Prisma } from "@clanmelee/store";
import { Refusal } from "../http/problems.ts";

const MAX_SPARRINGS = 6;
const WINDOW_MINUTES = 10;
const WINDOW_MS = WINDOW_MINUTES * 60_000;

/** Throws unless the student may start a sparring in this transaction. The database counts, for all processes. */
export async function requireAllowance(tx: Prisma.TransactionClient, studentId: string): Promise<void> {
  await lockUser(tx, studentId);
  const own = { startedById: studentId, kind: "sparring" } as const;
  const oldestCounted = await tx.evaluation.findFirst({
    where: own,
    orderBy: { createdAt: "desc" },
    skip: MAX_SPARRINGS - 1,
  });
  const seconds = oldestCounted ? Math.ceil((oldestCounted.createdAt.getTime() + WINDOW_MS - Date.now()) / 1000) : 0;
  if (seconds > 0) {
    const detail = `You can spar ${MAX_SPARRINGS} times in ${WINDOW_MINUTES} minutes. Try again in ${seconds} seconds.`;
    throw new Refusal(429, detail, { "retry-after": String(seconds) });
  }
  if (await tx.evaluation.count({ where: { ...own, ...UNDER_WAY } })) {
    throw new Refusal(409, "Your last sparring is still under way. Wait until it has ended.");
  }
}
