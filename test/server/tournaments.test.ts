import { afterAll, expect, test } from "vitest";
import { Caller, Classroom, PASSWORD } from "./index.ts";
import { clan, SMALL } from "./support/clans.ts";
import { openPlatform } from "./support/platform.ts";

const platform = await openPlatform();
const nobody = new Caller(platform.url);
const [game] = await nobody.get("/games");
const account = { name: "Grace", email: "grace@example.edu", password: PASSWORD };
const setUp = await nobody.post("/setup", { token: platform.setupToken, ...account, example: true });
const instructor = new Caller(platform.url, setUp.token);
const worker = await platform.startWorker();
afterAll(async () => {
  await worker[Symbol.asyncDispose]();
  await platform.close();
});

test("the set-up's example leads to a finished leaderboard of the example clans", async () => {
  expect(await nobody.get("/setup")).toEqual({ needed: false });
  const path = `/tournaments/${setUp.tournamentId}/leaderboard`;
  const { status, rounds } = await instructor.settled(`/evaluations/${(await instructor.get(path)).evaluation.id}`);
  expect({ status, faults: rounds.flatMap((round: any) => round.faults) }).toEqual({ status: "done", faults: [] });
  expect(game.examples).toContain("owls");
  expect((await instructor.get(path)).standings).toHaveLength(game.examples.length);
});

test("the starter is accepted as it is downloaded", async () => {
  const classroom = await Classroom.open(instructor, SMALL);
  const bytes = await (await nobody.send("GET", "/games/melee/starter.zip")).bytes();
  const [{ student, submission }] = await classroom.enrol([{ fileName: "starter.zip", bytes }]);
  const { entry, files } = await student.get(`/submissions/${submission.id}/source`);
  expect(files).toContainEqual({ path: entry, text: expect.stringContaining("extends Clan") });
  await expect(nobody.get("/games/chess/starter.zip")).rejects.toThrow("Choose from: melee");
});

test("staff see each student's status, and the source of a rejected upload", async () => {
  const classroom = await Classroom.open(instructor, SMALL);
  const [{ student, submission }] = await classroom.enrol([clan("A")]);
  const unreadable = await classroom.submit(student, {
    fileName: "clan.zip",
    bytes: Buffer.from("PK\x03\x04 cut off"),
  });
  const text = "export default class { // <script>\x1b";
  const broken = await classroom.submit(student, { fileName: "clan.ts", bytes: Buffer.from(text) });
  expect((await instructor.get(`/submissions/${broken.id}/source`)).files).toEqual([{ path: "clan.ts", text }]);
  expect(await instructor.get(`/submissions/${unreadable.id}/source`)).toEqual({ entry: null, files: [] });

  await classroom.join("idle@example.edu");
  const students: any[] = await instructor.get(`${classroom.path}/students`);
  expect(students.toSorted((a, b) => Number(!a.latest) - Number(!b.latest))).toMatchObject([
    { id: submission.owner.id, latest: { id: broken.id, status: "rejected" }, entered: { id: submission.id } },
    { email: "idle@example.edu", latest: null, entered: null },
  ]);
});

test("a change keeps what it leaves out", async () => {
  const { path } = await Classroom.open(instructor, { ...SMALL, limits: { memoryMb: 32 } });
  await instructor.call("PATCH", path, { settings: { hitPoints: [500], limits: { maxMembers: 9 } } });
  await instructor.call("PATCH", path, { name: "<b>Spring</b>" });
  expect(await instructor.get(path)).toMatchObject({
    name: "<b>Spring</b>",
    settings: { ...game.settings, hitPoints: [500], repeat: 2, limits: { memoryMb: 32, maxMembers: 9 } },
  });
});

test.each([
  ["PATCH", "", { name: "A".repeat(10_000) }, "body.name"],
  ["PATCH", "", { name: "A\0" }, "body.name: Use one line"],
  ["PATCH", "", { game: "melee" }, "body.game: There is no such field"],
  ["PATCH", "", { settings: { limits: { memoryMb: 1 } } }, "body.settings.limits.memoryMb"],
  ["PATCH", "", { settings: { repeat: 9000 } }, "These settings make"],
  ["PUT", "/opponents", { examples: ["../owls"] }, 'There is no example "../owls". Choose from: ants'],
])("wrong change %# is refused", async (method, rest, body, detail) => {
  await expect(instructor.call(method, `/tournaments/${setUp.tournamentId}${rest}`, body)).rejects.toThrow(
    `400 ${detail}`,
  );
});

test("opponents are ranked but take no bonus, and a rerun ignores all later changes", async () => {
  const classroom = await Classroom.open(instructor, SMALL);
  const choose = (examples: string[]) => instructor.call("PUT", `${classroom.path}/opponents`, { examples });
  const [{ student }] = await classroom.enrol([clan("Pacifist", { decide: "return 0;" })]);
  expect((await choose(["owls", "giants", "owls"])).opponents).toEqual(["giants", "owls"]);
  const { id, seed, rounds, standings } = await classroom.evaluate({ seed: "opponents" });
  expect(standings).toHaveLength(3);
  expect(standings[0]).toMatchObject({ rank: 1, opponent: true, bonus: 0 });
  const board = await student.get(`${classroom.path}/leaderboard`);
  expect(board.standings).toEqual(standings);
  expect(board.entrants.filter((entrant: any) => !entrant.opponent)).toMatchObject([{ name: "Pacifist", mine: true }]);

  await choose([]);
  await instructor.call("PATCH", classroom.path, { settings: { repeat: 1 } });
  await classroom.submit(student, clan("Later"));
  const rerun = await instructor.post(`/evaluations/${id}/rerun`);
  expect(rerun.id).not.toBe(id);
  expect(await instructor.settled(`/evaluations/${rerun.id}`)).toMatchObject({
    seed,
    rounds,
    standings,
    settings: SMALL,
  });
});
