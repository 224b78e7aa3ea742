import type { Database } from "@clanmelee/store";
import * as z from "zod";
import type { Routes } from "../http/api.ts";
import { Refusal } from "../http/problems.ts";
import { hashPassword } from "./passwords.ts";
import { newAccount, session } from "./schemas.ts";
import { drawToken, hashToken, logIn } from "./tokens.ts";

/** The token of a new set-up link, or undefined once there is an account. */
export async function openSetup(db: Database): Promise<string | undefined> {
  if (await db.user.findFirst()) return undefined;
  const token = drawToken();
  await db.installation.updateMany({ data: { setupTokenHashes: { push: hashToken(token) } } });
  return token;
}

export const setupRoutes: Routes = (api, { db }) => {
  api.post(
    "/api/setup",
    {
      config: { access: { who: "anyone" } },
      schema: {
        summary: "Create the first instructor, with the token of the set-up link",
        body: newAccount.extend({ token: z.string() }),
        response: { 200: session },
      },
    },
    async ({ body: { token, password, ...account } }, reply) => {
      const user = await db.$transaction(async (tx) => {
        const spent = await tx.installation.updateMany({
          where: { setupTokenHashes: { has: hashToken(token) } },
          data: { setupTokenHashes: [] },
        });
        if (spent.count === 0 || (await tx.user.findFirst())) {
          throw new Refusal(
            403,
            "This set-up link is wrong or used up. Use the one that the server printed, or log in.",
          );
        }
        const passwordHash = await hashPassword(password);
        return tx.user.create({ data: { ...account, passwordHash, mayCreateCourses: true } });
      });
      return { token: await logIn(db, user.id, reply) };
    },
  );
};
