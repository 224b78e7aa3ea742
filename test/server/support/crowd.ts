import { randomUUID } from "node:crypto";
import type { Database } from "@clanmelee/store";
import { drawToken, hashToken } from "../../../apps/api/src/accounts/tokens.ts";

/** Students of a course, as their tokens. They are written straight to the database, since passwords are slow to hash. */
export async function enrolCrowd(db: Database, courseId: string, names: string[]): Promise<string[]> {
  const users = names.map((name) => ({ id: randomUUID(), name }));
  const tokens = users.map(drawToken);
  const expiresAt = new Date("2999-01-01");
  await db.user.createMany({ data: users });
  await db.membership.createMany({ data: users.map(({ id }) => ({ courseId, userId: id, role: "student" as const })) });
  await db.token.createMany({
    data: users.map(({ id }, index) => ({ hash: hashToken(tokens[index]!), userId: id, expiresAt })),
  });
  return tokens;
}
