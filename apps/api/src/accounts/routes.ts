import type { Account, Store } from "@clanmelee/store";
import * as z from "zod";
import type { Api } from "../http/api.ts";
import { noContent } from "../http/fields.ts";
import { HttpError } from "../http/problems.ts";
import { changeDetails } from "./change.ts";
import { findAccount, loginNamesOf } from "./find.ts";
import type { GuessLimits } from "./guess-limits.ts";
import { hashPassword } from "./passwords.ts";
import { account, accountDetails, credentials, newPassword, password, session } from "./schemas.ts";
import { hashToken, logIn, logOut, tokenOf, accountOf } from "../http/tokens.ts";

const ownAccount = account.extend({
  loginNames: z.array(z.string()).describe("Each of these works as the email of a login"),
});

const visitor = z.object({ account: ownAccount.nullable() });

export type AccountView = z.infer<typeof ownAccount>;

export function accountRoutes(api: Api, { db }: Store, guesses: GuessLimits): void {
  const view = async (own: Account): Promise<AccountView> => ({ ...own, loginNames: await loginNamesOf(db, own) });

  api.post(
    "/api/login",
    {
      config: { access: { who: "anyone" } },
      schema: { summary: "Log in", body: credentials, response: { 200: session } },
    },
    async (request, reply) => {
      const found = await guesses.tryPassword(request, request.body);
      if (!found) throw new HttpError(401, "The email or the password is wrong.", { "www-authenticate": "Bearer" });
      return { token: await logIn(db, found.id, reply) };
    },
  );

  api.post(
    "/api/logout",
    {
      config: { access: { who: "accounts" } },
      schema: { summary: "Revoke the token of this request", response: noContent },
    },
    async (request, reply) => {
      await logOut(db, request, reply);
      return reply.code(204).send();
    },
  );

  api.get(
    "/api/me",
    { config: { access: { who: "accounts" } }, schema: { summary: "Who is logged in", response: { 200: ownAccount } } },
    (request) => view(request.account),
  );

  api.patch(
    "/api/me",
    {
      config: { access: { who: "accounts" } },
      schema: {
        summary: "Correct the caller's name or email. A roster's entry stays as it is",
        body: accountDetails.extend({ password: password.optional().describe("Needed to change the email") }),
        response: { 200: ownAccount },
      },
    },
    async (request) => {
      const { password: given, ...details } = request.body;
      const { id, email } = request.account;
      if (details.email !== undefined && details.email !== email) {
        if (!given) throw new HttpError(400, "You log in with your email, so give your password to change it.");
        await guesses.requirePassword(request, given);
      }
      return view(await db.$transaction((tx) => changeDetails(tx, id, id, details)));
    },
  );

  // Pages ask this and not /me, because a browser reports every 401 as an error.
  api.get(
    "/api/session",
    {
      config: { access: { who: "anyone" } },
      schema: { summary: "Who is logged in, if anyone", response: { 200: visitor } },
    },
    async (request) => {
      const token = tokenOf(request);
      const own = token ? await accountOf(db, token) : null;
      return { account: own && (await view(own)) };
    },
  );

  api.post(
    "/api/me/password",
    {
      config: { access: { who: "accounts" } },
      schema: {
        summary: "Change the password, and revoke all other tokens",
        body: z.object({ password, newPassword }),
        response: noContent,
      },
    },
    async (request, reply) => {
      const { account, body } = request;
      await guesses.requirePassword(request, body.password);
      await db.account.update({
        where: { id: account.id },
        data: {
          passwordHash: await hashPassword(body.newPassword),
          tokens: { deleteMany: { hash: { not: hashToken(tokenOf(request)!) } } },
        },
      });
      await db.passwordReset.deleteMany({ where: { accountId: account.id } });
      return reply.code(204).send();
    },
  );

  api.post(
    "/api/course-creators",
    {
      config: { access: { who: "course creators" } },
      schema: {
        summary: "Let another account create courses",
        body: credentials.pick({ email: true }),
        response: noContent,
      },
    },
    async ({ body }, reply) => {
      const found = await findAccount(db, body.email);
      if (!found) throw new HttpError(404, "No account has this email. Its owner gets one by joining any course.");
      await db.account.update({ where: { id: found.id }, data: { mayCreateCourses: true } });
      return reply.code(204).send();
    },
  );
}
