import type { Prisma, Role } from "@clanmelee/store";
import type { Routes } from "../http/api.ts";
import { Refusal } from "../http/problems.ts";
import { hashPassword } from "./passwords.ts";
import { linkToken, newPassword, session } from "./schemas.ts";
import { drawToken, hashToken, logIn } from "./tokens.ts";

const LIFETIME_MS = 3 * 24 * 60 * 60_000;
const RANKS: Record<Role, number> = { student: 0, assistant: 1, instructor: 2 };

/** Whoever makes a reset link can use it, so it must open nothing that is not theirs already. */
async function mayReset(db: Prisma.TransactionClient, issuerId: string, userId: string): Promise<boolean> {
  const { mayCreateCourses, memberships } = await db.user.findUniqueOrThrow({
    where: { id: userId },
    include: { memberships: true },
  });
  const own = await db.membership.findMany({ where: { userId: issuerId } });
  const isOutranked = ({ courseId, role }: (typeof own)[number]): boolean =>
    own.some((held) => held.courseId === courseId && RANKS[held.role] > RANKS[role]);
  return !mayCreateCourses && memberships.length > 0 && memberships.every(isOutranked);
}

/** The token of the link. */
export async function issueReset(tx: Prisma.TransactionClient, issuerId: string, userId: string): Promise<string> {
  if (!(await mayReset(tx, issuerId, userId))) {
    throw new Refusal(
      409,
      "This account has rights that you lack, in this course or in another, so you cannot reset its password. " +
        "Whoever runs the server can, with `clanmelee recover`.",
    );
  }
  const token = drawToken();
  const reset = { userId, issuerId, hash: hashToken(token), expiresAt: new Date(Date.now() + LIFETIME_MS) };
  await tx.passwordReset.upsert({ where: { userId }, create: reset, update: reset });
  return token;
}

/** Also ends every login and reset link. */
export async function replacePassword(
  tx: Prisma.TransactionClient,
  userId: string,
  passwordHash: string,
): Promise<void> {
  await tx.passwordReset.deleteMany({ where: { userId } });
  await tx.user.update({ where: { id: userId }, data: { passwordHash, tokens: { deleteMany: {} } } });
}

const spent = (): Refusal =>
  new Refusal(404, "This link is wrong, used up or more than three days old. Ask your instructor for a new one.");

export const resetRoutes: Routes = (api, { db }) => {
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
      const where = { hash: hashToken(body.token), expiresAt: { gt: new Date() } };
      const reset = await db.passwordReset.findUnique({ where });
      if (!reset) throw spent();
      const passwordHash = await hashPassword(body.password);
      await db.$transaction(async (tx) => {
        const { count } = await tx.passwordReset.deleteMany({ where });
        // The account may have gained rights since the link was made.
        if (count === 0 || !(await mayReset(tx, reset.issuerId, reset.userId))) throw spent();
        await replacePassword(tx, reset.userId, passwordHash);
      });
      return { token: await logIn(db, reset.userId, reply) };
    },
  );
};
