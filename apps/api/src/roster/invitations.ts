import {
  isUniqueViolation,
  keptIdOf,
  lockCourse,
  PRESENT,
  recordAudit,
  type Account,
  type Prisma,
  type Store,
} from "@clanmelee/store";
import type { FastifyRequest } from "fastify";
import { accountsLoggingInAs, findAccount } from "../accounts/find.ts";
import type { GuessLimits } from "../accounts/guess-limits.ts";
import { hashPassword } from "../accounts/passwords.ts";
import { email, joined, linkToken, newPassword } from "../accounts/schemas.ts";
import { readmit } from "../enrolments/membership.ts";
import { mergeEnrolments } from "../enrolments/merge.ts";
import type { Api } from "../http/api.ts";
import { HttpError } from "../http/problems.ts";
import { bearerOf, logIn, requireAccount } from "../http/tokens.ts";
import { readPerson } from "../people/find.ts";
import type { RosterEntry } from "./plan.ts";
import { invited } from "./schemas.ts";

/** The entries whose invitations work. One that staff have linked works again if they undo that. */
export const UNCLAIMED = {
  ...PRESENT,
  accountId: null,
  merged: { none: { accountId: { not: null } } },
} satisfies Prisma.EnrolmentWhereInput;

const acceptance = linkToken.extend({
  password: newPassword.optional().describe("Left out, the account that is logged in takes the entry"),
  email: email.optional().describe("To log in with, in place of what the roster has"),
});

const nameTaken = (name: string): HttpError =>
  new HttpError(
    409,
    `An account "${name}" exists. If it is yours, give its password. If not, give an email address of your own.`,
  );

async function entryOf(db: Prisma.TransactionClient, invitationToken: string): Promise<RosterEntry> {
  const entry = await db.enrolment.findUnique({ where: { invitationToken, ...UNCLAIMED } });
  if (entry) return entry as RosterEntry;
  throw new HttpError(
    404,
    "This invitation is wrong or used up. If you have used it, log in. If not, ask your instructor for a new one.",
  );
}

/** An account that is in the course already is merged with the entry. */
async function giveEntry(
  tx: Prisma.TransactionClient,
  { id, courseId }: RosterEntry,
  accountId: string,
): Promise<void> {
  const by = { courseId, actorId: accountId };
  const own = await tx.enrolment.findFirst({ where: { courseId, accountId } });
  if (!own) {
    await tx.enrolment.update({ where: { id }, data: { accountId } });
    const summary = "An existing account accepted the invitation.";
    return recordAudit(tx, { ...by, enrolmentId: id, action: "roster.linked", summary });
  }
  if (own.removedAt) {
    await readmit(tx, by, keptIdOf(own));
    // The invitation is the staff's consent, but only to a student's place.
    await tx.enrolment.update({ where: { id: keptIdOf(own) }, data: { role: "student" } });
  }
  const member = await readPerson(tx, keptIdOf(own));
  if (!own.removedAt && member.role === "student" && member.onRoster) {
    throw new HttpError(
      409,
      `This account has the roster entry of ${member.name} already. If both are yours, ask staff to link them.`,
    );
  }
  await mergeEnrolments(tx, by, member, await readPerson(tx, id));
}

export function invitationRoutes(api: Api, { db }: Store, guesses: GuessLimits): void {
  function claim(
    token: string,
    change: (tx: Prisma.TransactionClient, entry: RosterEntry) => Promise<void>,
  ): Promise<void> {
    return db.$transaction(async (tx) => {
      await lockCourse(tx, (await entryOf(tx, token)).courseId);
      // Read again, because another request may have used the link during the wait.
      const entry = await entryOf(tx, token);
      await change(tx, entry);
      await tx.enrolment.update({ where: { id: entry.id }, data: { invitationToken: null } });
    });
  }

  async function claimAs(token: string, account: Account): Promise<string> {
    await claim(token, (tx, entry) => giveEntry(tx, entry, account.id));
    return account.id;
  }

  /** Makes an account, unless the student has one. Returns the account's id. */
  async function claimWithPassword(
    request: FastifyRequest,
    entry: RosterEntry,
    { token, password, email }: { token: string; password: string; email: string | null },
  ): Promise<string> {
    const name = email ?? entry.login;
    if (!name) throw new HttpError(400, "The roster has neither an email nor a login for you. Give an email address.");
    if ((await accountsLoggingInAs(db, name)).length > 0) {
      const account = await guesses.tryPassword(request, { email: name, password });
      if (account) return claimAs(token, account);
      if (await findAccount(db, name)) throw nameTaken(name);
    }
    const passwordHash = await hashPassword(password);
    await claim(token, async (tx, { id, name: fullName, login }) => {
      const freeLogin = email && login && (await findAccount(tx, login)) ? null : login;
      // It takes the entry's id, so that the student's id in the API stays the same.
      await tx.account.create({ data: { id, name: fullName, email, login: freeLogin, passwordHash } });
      await tx.enrolment.update({ where: { id }, data: { accountId: id } });
    }).catch((error: unknown) => {
      throw isUniqueViolation(error) ? nameTaken(name) : error;
    });
    return entry.id;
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
        await claimAs(token, await requireAccount(db, request));
        return { courseId: entry.courseId, token: bearerOf(request) };
      }
      const accountId = await claimWithPassword(request, entry, { token, password, email: email ?? entry.email });
      return { courseId: entry.courseId, token: await logIn(db, accountId, reply) };
    },
  );
}
