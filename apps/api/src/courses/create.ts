import type { Course, Database } from "@clanmelee/store";
import { randomJoinCode } from "./join-code.ts";

export function createCourse(db: Database, name: string, instructorId: string): Promise<Course> {
  return db.course.create({
    data: { name, joinCode: randomJoinCode(), enrolments: { create: { accountId: instructorId, role: "instructor" } } },
  });
}
