import { expect, test } from "vitest";
import { readAssignments } from "./repository-list.ts";

const URL = "git@git.example.edu:course/zoe.git";
const students = [
  { id: "zoe", name: "O'Neil, Zoë", email: "zoe@example.edu", login: "zon", studentNumber: "0042" },
  { id: "bob", name: "Bob", email: "bob@example.edu" },
  { id: "cy", name: "Cy", login: "cyl", studentNumber: "0A7" },
];
const read = (text: string) =>
  readAssignments(text, students, false).map(({ student, repository }) => [student.id, repository]);

test.each([
  ["no headings", `zon,${URL}`],
  ["a title and empty rows", `Repositories, autumn\n\n E-Mail ;Notes;Repository URL\n;;\nZoe@Example.edu;;${URL}\n`],
  ["mixed line ends", `Login,Repo\r\n\nzon,"${URL}"\r\n`],
  ["a name with a comma, between semicolons", `O’Neil,\u00A0Zoe\u0308;${URL}\u200B`],
  ["a roster's headings", `Student,SIS Login ID,Repository\n"Someone, Else",zon,${URL}`],
  ["a student number that has lost its zeros", `ID number,Repository\n42,${URL}`],
  ["a student number without a heading", `42.0,${URL}`],
  ["a login under another heading", `Email,Repository\nzon,${URL}`],
  ["a login where the email is missing", `Email,Login,Repository\n-,zon,${URL}`],
  ["GitHub Classroom", `"github_username","roster_identifier","student_repository_url"\n"z","zon","${URL}"`],
])("reads %s", (_, text) => {
  expect(read(text)).toEqual([["zoe", URL]]);
});

test.each([
  [`zon,${URL}\nemail,repository\nbob,${URL}`, /Row 2: The course has no student "email"/],
  [`Title\n\nemail,repository\nzon,`, /Row 4: It has no repository/],
  [`who,repository\nzon,${URL}`, /no column for the student/],
  [`login,repository,note\nzon,${URL},"late\nbob,${URL},`, /Row 2: A quotation mark/],
  [`ID number,repository\nA7,${URL}`, /no student "A7"/],
  [`Email,ID number,repository\nz.jones@example.edu,42,${URL}`, /student number of "O'Neil, Zoë", but another email/],
  [`Email,ID number,repository\nzoe@example.edu,43,${URL}`, /the email of "O'Neil, Zoë", but another student number/],
  [`Email,ID number,repository\nbob@example.edu,42,${URL}`, /fits both "Bob" and "O'Neil, Zoë"/],
  [`Email,ID number,repository\nCy,8,${URL}`, /the name of "Cy", but another student number/],
  ["email,repository\n", /is empty/],
])("refuses %j", (text, message) => {
  expect(() => read(text)).toThrow(message);
});
