import type { Prisma } from "../generated/client.ts";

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
