import type { Account, Database, PasswordReset, Prisma, Role } from "@clanmelee/store";
import type { Routes } from "../http/api.ts";
import { HttpError } from "../http/problems.ts";
import { liftRateLimits } from "../http/rate-limit.ts";
import { hashPassword } from "./passwords.ts";
import { account, linkToken, newPassword, session } from "./schemas.ts";
import { randomToken, hashToken, logIn } from "../http/tokens.ts";

const LIFETIME_MS = 3 * 24 * 60 * 60_000;
const RANKS: Record<Role, number> = { student: 0, assistant: 1, instructor: 2 };

/** Whoever makes a reset link can use it, so it must open nothing that is not theirs already. Administrators are trusted with all. */
async function mayReset(db: Prisma.TransactionClient, issuerId: string, accountId: string): Promise<boolean> {
  const withRoles = { enrolments: { where: { removedAt: null }, include: { mergedInto: true } } } as const;
  const read = (id: string): Promise<Prisma.AccountGetPayload<{ include: typeof withRoles }>> =>
    db.account.findUniqueOrThrow({ where: { id }, include: withRoles });
  const [issuer, { mayCreateCourses, isAdministrator, enrolments }] = [await read(issuerId), await read(accountId)];
  if (issuer.isAdministrator) return true;
  type Held = (typeof enrolments)[number];
  const rankOf = (enrolment: Held): number => RANKS[(enrolment.mergedInto ?? enrolment).role];
  const isOutranked = (theirs: Held): boolean =>
    issuer.enrolments.some((own) => own.courseId === theirs.courseId && rankOf(own) > rankOf(theirs));
  return !mayCreateCourses && !isAdministrator && enrolments.length > 0 && enrolments.every(isOutranked);
}

/** The token of the link. */
export async function issueReset(tx: Prisma.TransactionClient, issuerId: string, accountId: string): Promise<string> {
  if (!(await mayReset(tx, issuerId, accountId))) {
    throw new HttpError(
      409,
      "This account has rights that you lack, in this course or in another, so you cannot reset its password. " +
        "An administrator of this installation can, on the page Accounts.",
    );
  }
  const token = randomToken();
  const reset = { accountId, issuerId, hash: hashToken(token), expiresAt: new Date(Date.now() + LIFETIME_MS) };
  await tx.passwordReset.upsert({ where: { accountId }, create: reset, update: reset });
  return token;
}

/** Also ends every login and reset link, and lifts a lockout. */
export async function replacePassword(
  tx: Prisma.TransactionClient,
  accountId: string,
  passwordHash: string,
): Promise<void> {
  await tx.passwordReset.deleteMany({ where: { accountId } });
  await tx.account.update({
    where: { id: accountId },
    data: { passwordHash, tokens: { deleteMany: {} } },
  });
  await liftRateLimits(tx, accountId);
}

const spent = (): HttpError =>
  new HttpError(404, "This link is wrong, used up or more than three days old. Ask your instructor for a new one.");

async function requireReset(db: Database, token: string): Promise<PasswordReset & { account: Account }> {
  const where = { hash: hashToken(token), expiresAt: { gt: new Date() } };
  const reset = await db.passwordReset.findUnique({ where, include: { account: true } });
  if (!reset || !(await mayReset(db, reset.issuerId, reset.accountId))) throw spent();
  return reset;
}

export const resetRoutes: Routes = (api, { db }) => {
  api.post(
    "/api/reset/preview",
    {
      config: { access: { who: "anyone" } },
      schema: {
        summary: "Whose password a reset link is for. This does not use it up",
        body: linkToken,
        response: { 200: account.pick({ name: true, email: true, login: true }) },
      },
    },
    async ({ body }) => (await requireReset(db, body.token)).account,
  );

  api.post(
    "/api/reset",
    {
      config: { access: { who: "anyone" } },
      schema: {
        summary: "Set a new password, with the token of a reset link",
        body: linkToken.extend({ password: newPassword }),
        response: { 200: session },
      },
    },
    async ({ body }, reply) => {
      const reset = await requireReset(db, body.token);
      const passwordHash = await hashPassword(body.password);
      await db.$transaction(async (tx) => {
        const { count } = await tx.passwordReset.deleteMany({ where: { hash: reset.hash } });
        // The account may have gained rights since the link was made.
        if (count === 0 || !(await mayReset(tx, reset.issuerId, reset.accountId))) throw spent();
        await replacePassword(tx, reset.accountId, passwordHash);
      });
      return { token: await logIn(db, reset.accountId, reply) };
    },
  );
};
