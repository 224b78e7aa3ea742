import { afterAll, expect, test } from "vitest";
import { startDueEvaluations } from "../../apps/api/src/kinds/scheduler.ts";
import { gameAssets } from "../../apps/cli/src/server/game-assets.ts";
import { Classroom, formOf, setUpInstructor } from "./index.ts";
import { clan } from "./support/clans.ts";
import { log, openPlatform } from "./support/platform.ts";
import { sheetOf } from "./support/sheets.ts";

// Whose work and whose mark it is, when accounts, rosters and gradebooks disagree.
const cleanUp = new AsyncDisposableStack();
afterAll(() => cleanUp.disposeAsync());
const platform = cleanUp.adopt(await openPlatform(), (it) => it.close());
cleanUp.use(await platform.startWorker());
const grace = await setUpInstructor(platform);

async function openCourse(list: string) {
  const room = await Classroom.open(grace, { hitPoints: [100, 1000], repeat: 1 });
  const course = `/courses/${room.course.id}`;
  await grace.post(`${course}/roster`, sheetOf(list));
  const entries = await grace.get(`${course}/roster`);
  const mark = (id: string, overall: number) =>
    grace.call("PATCH", `${room.path}/grades/${id}`, { overall, reason: "By hand" });
  const preview = async (book: string, query = "") =>
    (await grace.post(`${room.path}/gradebook/preview?part=overall&column=Mark${query}`, sheetOf(book))).rows.map(
      ({ after, outcome }) => after ?? outcome,
    );
  return { room, course, entries, mark, preview };
}

test("a number that two people share gives neither the other's entry or mark", async () => {
  const { course, entries, mark, preview } = await openCourse("Name,Email,Student ID\nAl Ng,al@example.edu,007");
  await mark(entries[0].id, 80);
  const listOf = (row: string) => `Name,Email,Student ID,Mark\n${row},`;
  const [stranger, renamed] = [listOf("Zed Ito,zed@example.edu,7"), listOf('"NG, Alan",alan@example.edu,7')];

  expect(await preview(stranger)).toEqual(["ambiguous"]);
  expect(await preview(renamed)).toEqual(["ambiguous"]);
  await expect(grace.post(`${course}/roster`, sheetOf(stranger))).rejects.toThrow(/Row 2: .*"Al Ng".*another email/);
  expect(await grace.post(`${course}/roster?same=2`, sheetOf(renamed))).toMatchObject({ updated: 1 });
  expect(await preview(renamed)).toEqual(["80"]);
  expect((await grace.get(`${course}/audit?studentId=${entries[0].id}`)).entries[0].summary).toBe(
    "The roster changed the name from Al Ng to NG, Alan, the email from al@example.edu to alan@example.edu, the student number from 007 to 7.",
  );
});

test("a row stays empty while its student's work lies in an account that is not linked", async () => {
  const { room, course, entries, mark, preview } = await openCourse("Name,Email\nBo,bo@example.edu");
  await mark(entries[0].id, 0);
  const book = "Name,Email,Mark\nBo,bo@example.edu,";
  const bo = await room.join("bo@example.edu");
  expect(await preview(book)).toEqual(["0"]);
  const { owner } = await room.submit(bo, clan("Unlinked"));
  expect(await preview(book)).toEqual(["unlinked"]);
  await grace.post(`${course}/members/${owner.id}/link`, { entryId: entries[0].id });
  expect(await preview(book)).toEqual(["0"]);
});

test("marks get a decimal comma only where other marks have one, and halves round up", async () => {
  const { entries, mark, preview } = await openCourse("Name,Login\nCy,cy");
  await mark(entries[0].id, 10.05);
  const bookOf = (cells: string) => `Name;Login;Groups;Quiz;Note;Mark\nCy;cy;${cells};`;
  expect(await preview(bookOf("1,2;;"))).toEqual(["10.05"]);
  expect(await preview(bookOf(";4.50;1,2"))).toEqual(["10.05"]);
  expect(await preview(bookOf(";4,50;"))).toEqual(["10,05"]);
  expect(await preview(bookOf(";;"), "&outOf=10")).toEqual(["1.01"]);
});

test("a gradebook whose letters would be lost is refused already in the preview", async () => {
  const { room } = await openCourse("Name,Login\nCy,cy");
  const bytes = Buffer.from("Name;Login;Note;Mark\r\nCy;cy;Re\x8Du;\r\n", "latin1");
  for (const path of ["gradebook/preview", "gradebook"]) {
    await expect(grace.post(`${room.path}/${path}`, formOf({ fileName: "a.csv", bytes }))).rejects.toThrow("CSV UTF-8");
  }
});

test("staff see a student under the roster's name everywhere, whatever the account is called", async () => {
  const { room, course, entries } = await openCourse("Name,Email\nDi Roe,di@example.edu");
  const faulty = clan("Faulty", { decide: "if (hitPoints > 500) throw new Error(); return 9;" });
  const [{ submission }] = await room.enrol([faulty, clan("Other")]);
  const { id } = submission.owner;
  await grace.post(`${course}/members/${id}/link`, { entryId: entries[0].id });
  await grace.settled(`/evaluations/${(await grace.post(`${room.path}/rehearsal`)).id}`);
  const final = await room.evaluate({ final: true });
  await grace.call("PUT", `${room.path}/students/${id}/extension`, { until: "2999-01-01T00:00:00Z" });
  const late = await grace.post(`${room.path}/students/${id}/submissions`, formOf(clan("Late")));
  await grace.settled(`/submissions/${late.id}`);

  const paths = ["students", "submissions", "extensions", "late-work", "rehearsal", "grades"];
  for (const path of [...paths.map((one) => `${room.path}/${one}`), `/submissions/${late.id}`, `${course}/audit`]) {
    const names = JSON.stringify(await grace.get(path)).matchAll(/\{(?=[^{}]*"id":"([^"]*)")[^{}]*?"name":"([^"]*)"/g);
    expect
      .soft(new Set([...names].filter((one) => one[1] === id).map((one) => one[2])), path)
      .toEqual(new Set(["Di Roe"]));
  }
  expect(await grace.get(`${room.path}/students`)).toMatchObject([{}, { id, knownAs: ["di@example.edu"] }]);
  const { entrants } = await grace.get(`/evaluations/${final.id}`);
  expect(entrants.map(({ owner }) => owner)).toEqual(["Di Roe", "A student"]);
  // So that it does not hold up the next test.
  await grace.post(`${room.path}/reopen`, {});
});

test("the work of a student who was away during the final gets its run when they are back", async () => {
  const { room, course } = await openCourse("Name,Login\nEd,ed");
  const [promoted, removed] = await room.enrol(["A", "B", "C", "D"].map((name) => clan(name)));
  const memberOf = ({ submission }) => `${course}/members/${submission.owner.id}`;
  const tick = () => startDueEvaluations(platform.store, gameAssets, log);
  await grace.call("PUT", memberOf(promoted), { role: "assistant" });
  await grace.call("DELETE", memberOf(removed));
  await room.evaluate({ final: true });

  for (const [{ submission }, comeBack] of [
    [promoted, () => grace.call("PUT", memberOf(promoted), { role: "student" })],
    [removed, () => grace.post(`${memberOf(removed)}/readmit`)],
  ] as const) {
    await tick();
    await comeBack();
    const grade = () => tick().then(() => grace.get(`${room.path}/grades/${submission.owner.id}`));
    await expect.poll(grade, { timeout: 15_000 }).toMatchObject({ correctness: { points: 20 }, bonus: { points: 0 } });
  }
});
