import type { Prisma } from "../generated/client.ts";

/** Makes changes to one course's members take turns. Take it before any tournament's or user's lock. */
export async function lockCourse(tx: Prisma.TransactionClient, id: string): Promise<void> {
  await tx.$executeRaw`SELECT FROM "Course" WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
}

interface Named {
  id: string;
  name: string;
  email: string | null;
}

/** Selects a user together with what a course's roster says of them, for `asListed`. */
export const listedIn = (course: Prisma.CourseWhereInput) =>
  ({
    select: {
      id: true,
      name: true,
      email: true,
      memberships: { where: { course, name: { not: null } }, select: { name: true, email: true } },
    },
  }) as const;

/** The roster's word counts, because anyone can give an account any name. */
export function asListed({ memberships: [entry], ...user }: Prisma.UserGetPayload<ReturnType<typeof listedIn>>): Named {
  return entry ? { id: user.id, name: entry.name!, email: entry.email } : user;
}
