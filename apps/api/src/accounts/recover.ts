import type { Database } from "@clanmelee/store";
import { auditAccount } from "./audit.ts";
import { findAccount } from "./find.ts";
import { hashPassword } from "./passwords.ts";
import { replacePassword } from "./reset.ts";
import { randomToken } from "../http/tokens.ts";

const DRAWN_PASSWORD_LENGTH = 20;

/** For whoever runs the server: gives any account a new password, and returns that. */
export async function recoverAccount(db: Database, name: string): Promise<string> {
  const account = await findAccount(db, name.trim().toLowerCase());
  if (!account) {
    const where = {
      OR: [
        { mayCreateCourses: true },
        { isAdministrator: true },
        { enrolments: { some: { role: "instructor" as const, removedAt: null } } },
      ],
    };
    const known = (await db.account.findMany({ where, take: 20 })).map(({ email, login }) => email ?? login);
    throw new Error(`No account has the email or login ${name}. Instructors here: ${known.join(", ") || "none"}.`);
  }
  const password = randomToken().slice(0, DRAWN_PASSWORD_LENGTH);
  const passwordHash = await hashPassword(password);
  await db.$transaction(async (tx) => {
    await replacePassword(tx, account.id, passwordHash);
    const summary = "Got a new password from the server's command line.";
    await auditAccount(tx, account.id, { actorId: null, action: "member.recovered", summary });
  });
  return password;
}
