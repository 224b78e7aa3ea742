// A small made-up class, which is set up over the API.
import { join } from "node:path";
import type { InvitedView } from "@clanmelee/client";
import { packLocation } from "@clanmelee/compiler";
import { ROOT } from "@clanmelee/runner";
import { Caller, formOf, PASSWORD, type Classroom } from "../../test/server/index.ts";

interface Student {
  name: string;
  email: string;
  /** The example clan that stands in for their work. */
  clan?: string;
}

export const LISTED_TWICE: Student = { name: "Alex Kim", email: "alex@example.edu", clan: "ants" };
export const MARKED: Student = { name: "Bea Santos", email: "bea@example.edu", clan: "owls" };

const STUDENTS: Student[] = [
  LISTED_TWICE,
  MARKED,
  { name: "Chidi Okafor", email: "chidi@example.edu", clan: "hornets" },
  { name: "Dana Levi", email: "dana@example.edu", clan: "gamblers" },
  { name: "Emil Novak", email: "emil@example.edu", clan: "giants" },
  { name: "Farah Aziz", email: "farah@example.edu", clan: "monks" },
  { name: "Goro Sato", email: "goro@example.edu", clan: "foxes" },
  { name: "Hanna Berg", email: "hanna@example.edu" },
];

/** As Canvas exports it. It serves as the roster too. */
export const GRADEBOOK = Buffer.from(
  [
    "Student,ID,SIS Login ID,Melee (101)",
    "Points Possible,,,100",
    ...STUDENTS.map(({ name, email }, index) => `${name},${index + 1},${email},`),
  ].join("\n"),
);

/** Imports the roster, and has each student with a clan hand it in. One uses the join code in place of the invitation. */
export async function fillClass(classroom: Classroom): Promise<void> {
  const { instructor, course } = classroom;
  const anyone = new Caller(instructor.url);
  await instructor.post(`/courses/${course.id}/roster`, formOf({ fileName: "class.csv", bytes: GRADEBOOK }));
  const invitations = await instructor.get<(InvitedView & { link: string })[]>(`/courses/${course.id}/invitations`);

  function signUp(student: Student): Promise<{ token: string }> {
    const { name } = student;
    if (student === LISTED_TWICE) {
      return anyone.post("/join", { code: course.joinCode, name, email: "akim@example.org", password: PASSWORD });
    }
    const link = new URL(invitations.find((invitation) => invitation.name === name)!.link, instructor.url);
    return anyone.post("/invitation", { token: link.searchParams.get("token"), password: PASSWORD });
  }

  for (const student of STUDENTS) {
    if (!student.clan) continue;
    const { token } = await signUp(student);
    await classroom.submit(new Caller(instructor.url, token), await packLocation(join(ROOT, "clans", student.clan)));
  }
}

/** Marks everyone who has handed in. */
export async function markClass({ instructor, path }: Classroom): Promise<void> {
  const { grades } = await instructor.get<{ grades: { student: { id: string }; submission: object | null }[] }>(
    `${path}/grades`,
  );
  for (const [index, { student, submission }] of grades.entries()) {
    if (!submission) continue;
    const marks = { design: 18 - (index % 3), style: 15 + (index % 4), tests: 17 - (index % 5), git: 16 };
    const comment = "Each strategy does one thing. Test the smallest budget too.";
    await instructor.call("PATCH", `${path}/grades/${student.id}`, { ...marks, comment });
  }
}
