import { isUniqueViolation, type Store, type Account } from "@clanmelee/store";
import type { FastifyRequest } from "fastify";
import { findAccount } from "../accounts/find.ts";
import type { GuessLimits } from "../accounts/guess-limits.ts";
import { hashPassword } from "../accounts/passwords.ts";
import { joined, newAccount, type NewAccount } from "../accounts/schemas.ts";
import { bearerOf, logIn, requireAccount } from "../http/tokens.ts";
import { joinCourse } from "../enrolments/membership.ts";
import type { Api } from "../http/api.ts";
import { line } from "../http/fields.ts";
import { HttpError } from "../http/problems.ts";
import { requireValid } from "../http/validate.ts";
import { tidyJoinCode } from "./join-code.ts";

/** Undefined when the body has the code alone. */
function accountIn(fields: Partial<NewAccount>): NewAccount | undefined {
  if (Object.keys(fields).length === 0) return undefined;
  return requireValid(newAccount, fields, ["body"]);
}

export function joinRoutes(api: Api, { db }: Store, guesses: GuessLimits): void {
  async function createOrLogIn(request: FastifyRequest, { name, email, password }: NewAccount): Promise<Account> {
    if (!(await findAccount(db, email))) {
      try {
        return await db.account.create({ data: { name, email, passwordHash: await hashPassword(password) } });
      } catch (error) {
        // A form that was sent twice gets here.
        if (!isUniqueViolation(error)) throw error;
      }
    }
    const existing = await guesses.tryPassword(request, { email, password });
    if (existing) return existing;
    throw new HttpError(409, "An account with this email exists. Give its password, or log in first and then join.");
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
      if (!courseId) throw new HttpError(404, "No course has this join code. Ask your instructor for it.");

      const { id } = await (account ? createOrLogIn(request, account) : requireAccount(db, request));
      await joinCourse(db, courseId, id);
      // A cookie's token is not repeated: a page's scripts must not get at it.
      return { courseId, token: account ? await logIn(db, id, reply) : bearerOf(request) };
    },
  );
}
