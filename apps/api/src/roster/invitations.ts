import { isUniqueViolation, lockCourse, type Prisma, type Store, type User } from "@clanmelee/store";
import type { FastifyRequest } from "fastify";
import { findAccount } from "../accounts/find.ts";
import type { GuessLimits } from "../accounts/guessing.ts";
import { hashPassword } from "../accounts/passwords.ts";
import { email, joined, linkToken, newPassword } from "../accounts/schemas.ts";
import { bearerOf, logIn } from "../accounts/tokens.ts";
import { requireUser } from "../http/access.ts";
import type { Api } from "../http/api.ts";
import { Refusal } from "../http/problems.ts";
import { mergeEntry } from "./merge.ts";
import type { RosterEntry } from "./plan.ts";
import { invited } from "./schemas.ts";

const acceptance = linkToken.extend({
  password: newPassword.optional().describe("Left out, the account that is logged in takes the entry"),
  email: email.optional().describe("To log in with, in place of what the roster has"),
});

const nameTaken = (name: string): Refusal =>
  new Refusal(
    409,
    `An account "${name}" exists. If it is yours, give its password. If not, give an email address of your own.`,
  );

async function entryOf(db: Prisma.TransactionClient, invitationToken: string): Promise<RosterEntry> {
  const entry = await db.membership.findUnique({ where: { invitationToken } });
  if (entry) return entry as RosterEntry;
  throw new Refusal(
    404,
    "This invitation is wrong or used up. If you have used it, log in. If not, ask your instructor for a new one.",
  );
}

export function invitationRoutes(api: Api, { db }: Store, guesses: GuessLimits): void {
  function claim(
    token: string,
    change: (tx: Prisma.TransactionClient, entry: RosterEntry) => Promise<void>,
  ): Promise<void> {
    return db.$transaction(async (tx) => {
      await lockCourse(tx, (await entryOf(tx, token)).courseId);
      // Read again, because another request may have used the link during the wait.
      await change(tx, await entryOf(tx, token));
    });
  }

  async function claimAs(token: string, account: User): Promise<string> {
    await claim(token, (tx, entry) => mergeEntry(tx, entry, account, account.id));
    return account.id;
  }

  /** The stand-in becomes the account, unless the student has one. Returns the account's id. */
  async function claimWithPassword(
    request: FastifyRequest,
    entry: RosterEntry,
    { token, password, email }: { token: string; password: string; email: string | null },
  ): Promise<string> {
    const name = email ?? entry.login;
    if (!name) throw new Refusal(400, "The roster has neither an email nor a login for you. Give an email address.");
    if (await findAccount(db, name)) {
      const account = await guesses.tryPassword(request, { email: name, password });
      if (!account) throw nameTaken(name);
      return claimAs(token, account);
    }
    const passwordHash = await hashPassword(password);
    await claim(token, async (tx, { userId, login }) => {
      const freeLogin = email && login && (await findAccount(tx, login)) ? null : login;
      await tx.user.update({ where: { id: userId }, data: { email, login: freeLogin, passwordHash } });
      await tx.membership.update({ where: { invitationToken: token }, data: { invitationToken: null } });
    }).catch((error: unknown) => {
      throw isUniqueViolation(error) ? nameTaken(name) : error;
    });
    return entry.userId;
  }

  api.post(
    "/api/invitation/preview",
    {
      config: { access: { who: "anyone" } },
      schema: {
        summary: "Whom an invitation is for. This does not use it up",
        body: linkToken,
        response: { 200: invited },
      },
    },
    async ({ body }) => {
      const entry = await entryOf(db, body.token);
      return { ...entry, course: (await db.course.findUniqueOrThrow({ where: { id: entry.courseId } })).name };
    },
  );

  api.post(
    "/api/invitation",
    {
      config: { access: { who: "anyone" } },
      schema: {
        summary: "Claim a roster entry, with the token of its link",
        body: acceptance,
        response: { 200: joined },
      },
    },
    async (request, reply) => {
      const { token, password, email } = request.body;
      const entry = await entryOf(db, token);
      if (password === undefined) {
        await claimAs(token, await requireUser(db, request));
        return { courseId: entry.courseId, token: bearerOf(request) };
      }
      const userId = await claimWithPassword(request, entry, { token, password, email: email ?? entry.email });
      return { courseId: entry.courseId, token: await logIn(db, userId, reply) };
    },
  );
}
