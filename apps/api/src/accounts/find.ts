import type { Account, Prisma } from "@clanmelee/store";

/** Courses may give one login name to different people, and each of them costs a password check. */
const MAX_ROSTER_CANDIDATES = 10;

const OLDEST_FIRST = { createdAt: "asc" } as const;

const named = (name: string): Prisma.AccountWhereInput => ({ OR: [{ email: name }, { login: name }] });

/** By its own email or login name, in lower case. */
export const findAccount = (db: Prisma.TransactionClient, name: string): Promise<Account | null> =>
  db.account.findFirst({ where: named(name), orderBy: OLDEST_FIRST });

/** Every account that logs in under this name: first as its own, then as the login name of one of its roster entries. */
export async function accountsLoggingInAs(db: Prisma.TransactionClient, name: string): Promise<Account[]> {
  const own = await db.account.findMany({ where: named(name), orderBy: OLDEST_FIRST });
  const entries = await db.enrolment.findMany({
    where: { login: name, removedAt: null },
    select: { accountId: true, merged: { select: { accountId: true } } },
  });
  const ids = entries.flatMap((entry) => [entry, ...entry.merged]).flatMap(({ accountId }) => accountId ?? []);
  const others = ids.filter((id) => !own.some((account) => account.id === id));
  if (others.length === 0) return own;
  return [
    ...own,
    ...(await db.account.findMany({
      where: { id: { in: others } },
      orderBy: OLDEST_FIRST,
      take: MAX_ROSTER_CANDIDATES,
    })),
  ];
}

/** The names under which the account logs in, its own first. */
export async function loginNamesOf(db: Prisma.TransactionClient, { id, email, login }: Account): Promise<string[]> {
  const enrolments = await db.enrolment.findMany({
    where: { accountId: id, removedAt: null },
    select: { login: true, mergedInto: { select: { login: true } } },
  });
  const names = [email, login, ...enrolments.flatMap((one) => [one.login, one.mergedInto?.login])];
  return [...new Set(names)].filter((name) => typeof name === "string");
}
