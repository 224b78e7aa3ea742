import type { Store } from "@clanmelee/store";
import * as z from "zod";
import type { Api } from "../http/api.ts";
import { id, noContent } from "../http/fields.ts";
import { Refusal } from "../http/problems.ts";
import { findAccount } from "./find.ts";
import type { GuessLimits } from "./guessing.ts";
import { hashPassword } from "./passwords.ts";
import { credentials, newPassword, password, session } from "./schemas.ts";
import { hashToken, logIn, logOut, tokenOf, userOf } from "./tokens.ts";

const account = z.object({
  id,
  name: z.string(),
  email: z.string().nullable(),
  login: z.string().nullable(),
  mayCreateCourses: z.boolean(),
});

const visitor = z.object({ account: account.nullable() });

export type SessionView = z.input<typeof visitor>;
export type AccountView = z.infer<typeof account>;

export function accountRoutes(api: Api, { db }: Store, guesses: GuessLimits): void {
  api.post(
    "/api/login",
    {
      config: { access: { who: "anyone" } },
      schema: { summary: "Log in", body: credentials, response: { 200: session } },
    },
    async (request, reply) => {
      const user = await guesses.tryPassword(request, request.body);
      if (!user) throw new Refusal(401, "The email or the password is wrong.", { "www-authenticate": "Bearer" });
      return { token: await logIn(db, user.id, reply) };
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
    { config: { access: { who: "accounts" } }, schema: { summary: "Who is logged in", response: { 200: account } } },
    (request) => request.user,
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
      return { account: token ? await userOf(db, token) : null };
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
      const { user, body } = request;
      if (!(await guesses.tryPassword(request, { email: (user.email ?? user.login)!, password: body.password }))) {
        throw new Refusal(403, "The present password is wrong.");
      }
      await db.user.update({
        where: { id: user.id },
        data: {
          passwordHash: await hashPassword(body.newPassword),
          tokens: { deleteMany: { hash: { not: hashToken(tokenOf(request)!) } } },
        },
      });
      await db.passwordReset.deleteMany({ where: { userId: user.id } });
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
      if (!found) throw new Refusal(404, "No account has this email. Its owner gets one by joining any course.");
      await db.user.update({ where: { id: found.id }, data: { mayCreateCourses: true } });
      return reply.code(204).send();
    },
  );
}
