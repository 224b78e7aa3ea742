import type { Course, Database } from "@clanmelee/store";
import { drawJoinCode } from "./join-code.ts";

export function createCourse(db: Database, name: string, instructorId: string): Promise<Course> {
  return db.course.create({
    data: { name, joinCode: drawJoinCode(), memberships: { create: { userId: instructorId, role: "instructor" } } },
  });
}
