import type { Prisma, Submission } from "../generated/client.ts";

type Version = Pick<Submission, "id" | "version">;

/**
 * Returns a function that names any of these versions. A version goes by its number. After a merge a participant can
 * have several with one number, and those get a letter each in the order of their arrival: "2a" and "2b".
 */
export async function readVersionLabels(
  db: Prisma.TransactionClient,
  versions: Version[],
): Promise<(version: Version) => string> {
  const repeated = await db.$queryRaw<{ id: string; earlier: number }[]>`
    SELECT s.id, count(*) FILTER (WHERE (other."createdAt", other.id) < (s."createdAt", s.id))::int AS earlier
    FROM "Submission" s
    JOIN "Submission" other ON other."participantId" = s."participantId" AND other.version = s.version AND other.id <> s.id
    WHERE s.id = ANY(${versions.map(({ id }) => id)}::uuid[])
    GROUP BY s.id`;
  const letters = new Map(repeated.map(({ id, earlier }) => [id, String.fromCharCode("a".charCodeAt(0) + earlier)]));
  return ({ id, version }) => `${version}${letters.get(id) ?? ""}`;
}

export const readVersionLabel = async (db: Prisma.TransactionClient, version: Version): Promise<string> =>
  (await readVersionLabels(db, [version]))(version);
