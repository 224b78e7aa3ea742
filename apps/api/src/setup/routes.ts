import type { Database } from "@clanmelee/store";
import * as z from "zod";
import { openExample } from "./example.ts";
import type { Routes } from "../http/api.ts";
import { id } from "../http/fields.ts";
import { HttpError } from "../http/problems.ts";
import { hashPassword } from "../accounts/passwords.ts";
import { newAccount, session } from "../accounts/schemas.ts";
import { randomToken, hashToken, logIn } from "../http/tokens.ts";

const setupState = z.object({ needed: z.boolean() });
const setupDone = session.extend({ tournamentId: id.optional().describe("Of the example, if one was opened") });

const isNeeded = async (db: Database): Promise<boolean> => !(await db.account.findFirst());

/** The token of a new set-up link, or undefined once there is an account. */
export async function openSetup(db: Database): Promise<string | undefined> {
  if (!(await isNeeded(db))) return undefined;
  const token = randomToken();
  await db.installation.updateMany({ data: { setupTokenHashes: { push: hashToken(token) } } });
  return token;
}

export const setupRoutes: Routes = (api, store, assets) => {
  const { db } = store;

  api.get(
    "/api/setup",
    {
      config: { access: { who: "anyone" } },
      schema: { summary: "Whether the first instructor is still to be created", response: { 200: setupState } },
    },
    async () => ({ needed: await isNeeded(db) }),
  );

  api.post(
    "/api/setup",
    {
      config: { access: { who: "anyone" } },
      schema: {
        summary: "Create the first instructor and administrator, with the token of the set-up link",
        body: newAccount.extend({
          token: z.string(),
          example: z.boolean().optional().describe("Also opens a tournament of the example clans, and evaluates it"),
        }),
        response: { 200: setupDone },
      },
    },
    async ({ body: { token, password, example, ...details }, log }, reply) => {
      const account = await db.$transaction(async (tx) => {
        const spent = await tx.installation.updateMany({
          where: { setupTokenHashes: { has: hashToken(token) } },
          data: { setupTokenHashes: [] },
        });
        if (spent.count === 0 || (await tx.account.findFirst())) {
          throw new HttpError(
            403,
            "This set-up link is wrong or used up. Use the one that the server printed, or log in.",
          );
        }
        const passwordHash = await hashPassword(password);
        return tx.account.create({ data: { ...details, passwordHash, mayCreateCourses: true, isAdministrator: true } });
      });
      const loggedIn = { token: await logIn(db, account.id, reply) };
      if (!example) return loggedIn;
      try {
        return { ...loggedIn, tournamentId: await openExample(store, assets, account.id) };
      } catch (error) {
        // The link is spent, so the instructor must get in all the same.
        log.error(error, "The example tournament could not be opened.");
        return loggedIn;
      }
    },
  );
};
