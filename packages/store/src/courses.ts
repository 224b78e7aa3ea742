import type { Prisma } from "../generated/client.ts";

/** Makes changes to one course's members take turns. Take it before any tournament's or user's lock. */
export async function lockCourse(tx: Prisma.TransactionClient, id: string): Promise<void> {
  await tx.$executeRaw`SELECT FROM "Course" WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
}
