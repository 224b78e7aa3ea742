import { isUniqueViolation, type Store, type User } from "@clanmelee/store";
import type { FastifyRequest } from "fastify";
import { findAccount } from "../accounts/find.ts";
import type { GuessLimits } from "../accounts/guessing.ts";
import { hashPassword } from "../accounts/passwords.ts";
import { joined, newAccount, type NewAccount } from "../accounts/schemas.ts";
import { bearerOf, logIn } from "../accounts/tokens.ts";
import { requireUser } from "../http/access.ts";
import type { Api } from "../http/api.ts";
import { line } from "../http/fields.ts";
import { Refusal } from "../http/problems.ts";
import { requireValid } from "../http/validate.ts";
import { lookForLateWork } from "../late-work/runs.ts";
import { tidyJoinCode } from "./join-code.ts";

/** Undefined when the body has the code alone. */
function accountIn(fields: Partial<NewAccount>): NewAccount | undefined {
  if (Object.keys(fields).length === 0) return undefined;
  return requireValid(newAccount, fields, ["body"]);
}

export function joinRoutes(api: Api, { db }: Store, guesses: GuessLimits): void {
  async function createOrLogIn(request: FastifyRequest, { name, email, password }: NewAccount): Promise<User> {
    if (!(await findAccount(db, email))) {
      try {
        return await db.user.create({ data: { name, email, passwordHash: await hashPassword(password) } });
      } catch (error) {
        // A form that was sent twice gets here.
        if (!isUniqueViolation(error)) throw error;
      }
    }
    const user = await guesses.tryPassword(request, { email, password });
    if (user) return user;
    throw new Refusal(409, "An account with this email exists. Give its password, or log in and send the code alone.");
  }

  api.post(
    "/api/join",
    {
      config: { access: { who: "anyone" } },
      schema: {
        summary: "Join a course as a student: with a new account, or when logged in with the code alone",
        body: newAccount.partial().extend({ code: line(100) }),
        response: { 200: joined },
      },
    },
    async (request, reply) => {
      const { code, ...fields } = request.body;
      const account = accountIn(fields);
      const courseId = await guesses.tryJoinCode(request, tidyJoinCode(code));
      if (!courseId) throw new Refusal(404, "No course has this join code. Ask your instructor for it.");

      const user = await (account ? createOrLogIn(request, account) : requireUser(db, request));
      const data = { courseId, userId: user.id, role: "student" } as const;
      const { count } = await db.membership.createMany({ data, skipDuplicates: true });
      if (count > 0) await lookForLateWork(db, courseId, user.id);
      // A cookie's token is not repeated: a page's scripts must not get at it.
      return { courseId, token: account ? await logIn(db, user.id, reply) : bearerOf(request) };
    },
  );
}
