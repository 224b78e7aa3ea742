import { lockTournament, lockEnrolment } from "@clanmelee/store";
import { afterAll, expect, test } from "vitest";
import { Classroom, formOf, setUpInstructor } from "./index.ts";
import { clan } from "./support/clans.ts";
import { openPlatform } from "./support/platform.ts";
import { sheetOf } from "./support/sheets.ts";

const platform = await openPlatform();
afterAll(platform.close);
const { db } = platform.store;
const instructor = await setUpInstructor(platform);
const waiting = () =>
  db.$queryRaw`SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;

test("a student who is let back in holds no later tournament while waiting for an earlier one", async () => {
  const classroom = await Classroom.open(instructor);
  const course = `/courses/${classroom.course.id}`;
  const other = await instructor.post(`${course}/tournaments`, { name: "Other", game: "melee" });
  const [earlier, later] = [classroom.tournamentId, other.id as string].toSorted();
  const student = await classroom.join();
  // In this order, a scan of the table meets the later one first.
  for (const id of [later, earlier]) {
    await student.post(`/tournaments/${id}/submissions`, formOf(clan("Mine")));
    await db.tournament.update({ where: { id }, data: { closedAt: new Date() } });
  }
  const member = `${course}/members/${(await student.get("/me")).id}`;
  await instructor.call("DELETE", member);

  const { joining } = await db.$transaction(async (tx) => {
    await lockTournament(tx, earlier, "exclusive");
    const joining = instructor.post(`${member}/readmit`);
    await expect.poll(waiting, { timeout: 4000 }).toHaveLength(1);
    await lockTournament(tx, later, "exclusive");
    return { joining };
  });
  await joining;
  expect(await db.tournament.count({ where: { lateWorkDue: true } })).toBe(2);
});

test("an import does not remove a student whose first work is being stored", async () => {
  const { course, path } = await Classroom.open(instructor);
  const roster = `/courses/${course.id}/roster`;
  await instructor.post(roster, sheetOf("Name,Login\nAl,al\nBo,bo"));
  const [al] = await instructor.get(roster);

  const { requests } = await db.$transaction(async (tx) => {
    await lockEnrolment(tx, al.id);
    const upload = instructor.post(`${path}/students/${al.id}/submissions`, formOf(clan("Mine")));
    await expect.poll(waiting, { timeout: 2000 }).toHaveLength(1);
    const removal = instructor.post(`${roster}?removeMissing=true`, sheetOf("Name,Login\nBo,bo"));
    await Promise.race([removal, expect.poll(waiting, { timeout: 2000 }).toHaveLength(2)]);
    return { requests: Promise.all([upload, removal]) };
  });
  expect(await requests).toMatchObject([{ version: 1 }, { removed: 0 }]);
});

test("a change of role waits for marking without holding the student", async () => {
  const classroom = await Classroom.open(instructor);
  const student = await classroom.join();
  const { id } = await student.post(`${classroom.path}/submissions`, formOf(clan("Mine")));
  const { enrolmentId } = await db.submission.findUniqueOrThrow({ where: { id } });
  await db.tournament.update({ where: { id: classroom.tournamentId }, data: { closedAt: new Date() } });

  const { change } = await db.$transaction(async (tx) => {
    await lockTournament(tx, classroom.tournamentId, "shared");
    const change = instructor.call("PUT", `/courses/${classroom.course.id}/members/${enrolmentId}`, {
      role: "assistant",
    });
    await expect.poll(waiting, { timeout: 4000 }).toHaveLength(1);
    await lockEnrolment(tx, enrolmentId);
    return { change };
  });
  await change;
  expect(await student.get("/courses")).toMatchObject([{ role: "assistant" }]);
});
