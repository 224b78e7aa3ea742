import { recordAudit, type Database } from "@clanmelee/store";
import { findAccount } from "./find.ts";
import { hashPassword } from "./passwords.ts";
import { replacePassword } from "./reset.ts";
import { drawToken } from "./tokens.ts";

const DRAWN_PASSWORD_LENGTH = 20;

/** For whoever runs the server: gives any account a new password, and returns that. */
export async function recoverAccount(db: Database, name: string): Promise<string> {
  const account = await findAccount(db, name.trim().toLowerCase());
  if (!account) {
    const where = { OR: [{ mayCreateCourses: true }, { memberships: { some: { role: "instructor" as const } } }] };
    const known = (await db.user.findMany({ where, take: 20 })).map(({ email, login }) => email ?? login);
    throw new Error(`No account has the email or login ${name}. Instructors here: ${known.join(", ") || "none"}.`);
  }
  const password = drawToken().slice(0, DRAWN_PASSWORD_LENGTH);
  const passwordHash = await hashPassword(password);
  await db.$transaction(async (tx) => {
    await replacePassword(tx, account.id, passwordHash);
    const summary = "Got a new password from the server's command line.";
    const act = { actorId: null, studentId: account.id, action: "member.recovered", summary } as const;
    const memberships = await tx.membership.findMany({ where: { userId: account.id } });
    await recordAudit(
      tx,
      memberships.map(({ courseId }) => ({ ...act, courseId })),
    );
  });
  return password;
}
