import { afterAll, expect, test } from "vitest";
import { formOf } from "./support/caller.ts";
import { clan } from "./support/clans.ts";
import { Classroom, setUpInstructor } from "./support/classroom.ts";
import { openPlatform } from "./support/platform.ts";

const platform = await openPlatform();
afterAll(platform.close);
const instructor = await setUpInstructor(platform);
const classroom = await Classroom.open(instructor);
const course = `/courses/${classroom.course.id}`;
const roster = "Name,Email\nZoe,zoe@example.edu\nBea,bea@example.edu\n";
await instructor.post(`${course}/roster`, formOf({ fileName: "class.csv", bytes: Buffer.from(roster) }));
const student = await classroom.join();

test("the headcount leaves out staff, and tells accounts from roster entries", async () => {
  expect(await instructor.get(`${course}/headcount`)).toEqual({ students: 3, withAccount: 1, offRoster: 1 });
});

test("a student's grade has its place in the list of grades, and its neighbours", async () => {
  const { grades, outOf } = await instructor.get(`${classroom.path}/grades`);
  const ids: string[] = grades.map((grade) => grade.student.id);
  expect(await Promise.all(ids.map((id) => instructor.get(`${classroom.path}/grades/${id}`)))).toMatchObject([
    { inClass: { place: 1, of: 3, previousId: null, nextId: ids[1] }, outOf, publishedAt: null },
    { inClass: { place: 2, of: 3, previousId: ids[0], nextId: ids[2] } },
    { inClass: { place: 3, of: 3, previousId: ids[1], nextId: null } },
  ]);
});

test("a check is pending until it has a verdict", async () => {
  const { id } = await student.post(`${classroom.path}/submissions`, formOf(clan("Waiting")));
  expect(await instructor.get(`${classroom.path}/checks`)).toEqual({ pending: 1 });
  await using _worker = await platform.startWorker();
  await student.settled(`/submissions/${id}`);
  expect(await instructor.get(`${classroom.path}/checks`)).toEqual({ pending: 0 });
});
