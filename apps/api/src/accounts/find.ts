import type { Prisma, User } from "@clanmelee/store";

/** By its email or its login name, in lower case. */
export const findAccount = (db: Prisma.TransactionClient, name: string): Promise<User | null> =>
  db.user.findFirst({ where: { OR: [{ email: name }, { login: name }] }, orderBy: { createdAt: "asc" } });
