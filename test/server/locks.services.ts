import { lockTournament } from "@clanmelee/store";
import { afterAll, expect, test } from "vitest";
import { Classroom, formOf, setUpInstructor } from "./index.ts";
import { clan } from "./support/clans.ts";
import { openPlatform } from "./support/platform.ts";

const platform = await openPlatform();
afterAll(platform.close);
const { db } = platform.store;

test("a student who rejoins holds no later tournament while waiting for an earlier one", async () => {
  const instructor = await setUpInstructor(platform);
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
  await instructor.call("DELETE", `${course}/members/${(await student.get("/me")).id}`);

  const waiting = () =>
    db.$queryRaw`SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
  const { joining } = await db.$transaction(async (tx) => {
    await lockTournament(tx, earlier, "to change");
    const joining = student.post("/join", { code: classroom.course.joinCode });
    await expect.poll(waiting, { timeout: 4000 }).toHaveLength(1);
    await lockTournament(tx, later, "to change");
    return { joining };
  });
  await joining;
  expect(await db.tournament.count({ where: { lateWorkDue: true } })).toBe(2);
});
