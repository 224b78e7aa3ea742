import { randomUUID } from "node:crypto";
import type { Database } from "@clanmelee/store";
import { randomToken, hashToken } from "../../../apps/api/src/http/tokens.ts";

/** Students of a course, as their tokens. They are written straight to the database, since passwords are slow to hash. */
export async function enrolCrowd(db: Database, courseId: string, names: string[]): Promise<string[]> {
  const users = names.map((name) => ({ id: randomUUID(), name }));
  const tokens = users.map(randomToken);
  const expiresAt = new Date("2999-01-01");
  await db.account.createMany({ data: users });
  await db.enrolment.createMany({
    data: users.map(({ id }) => ({ courseId, accountId: id, role: "student" as const })),
  });
  await db.token.createMany({
    data: users.map(({ id }, index) => ({ hash: hashToken(tokens[index]!), accountId: id, expiresAt })),
  });
  return tokens;
}
