import { afterAll, expect, test } from "vitest";
import { Classroom, setUpInstructor } from "./support/classroom.ts";
import { openPlatform } from "./support/platform.ts";
import { sheetOf } from "./support/sheets.ts";

const platform = await openPlatform();
afterAll(platform.close);
const instructor = await setUpInstructor(platform);
const { path, course } = await Classroom.open(instructor);

const refusalOf = (method: string, address: string, body?: object) =>
  instructor.call(method, address, body).catch((error: Error) => error.message);

// prettier-ignore
test.each([
  [{ repeat: 0 },                       "repeat: 0 is too small. Give a whole number from 1 to 10000."],
  [{ repeat: 1e30 },                    "repeat: 1e+30 is too large. Give a whole number from 1 to 10000."],
  [{ repeat: 1.5 },                     "repeat: 1.5 has a fraction. Give a whole number from 1 to 10000."],
  [{ repeat: "5" },                     "repeat: It is text. Give a whole number from 1 to 10000."],
  [{ bonus: [3, -1] },                  "bonus.1: -1 is too small. Give a number from 0 to 1000."],
  [{ hitPoints: 100 },                  "hitPoints: It is a number. Give a list, in [ ]."],
  [{ hitPoints: [] },                   "hitPoints: It is empty. Give at least 1 item."],
  [{ hitPoints: Array(21).fill(1) },    "hitPoints: It is too long. Give at most 20 items."],
  [{ limits: [] },                      "limits: It is a list. Give an object, in { }."],
  [{ limits: { decideCpuMs: null } },   "limits.decideCpuMs: It is null. Give a number from 150 to 600000."],
  [{ limits: { maxMembers: 0 } },       "limits.maxMembers: 0 is too small. Give a whole number from 1."],
  [{ repeats: 2 },                      "repeats: There is no such field. Leave it out, or choose from: hitPoints, repeat, bonus, limits."],
  [{ "a\nb": 2 },                       '"a\\nb": There is no such field. Leave it out, or choose from: hitPoints, repeat, bonus, limits.'],
])("the settings %j are refused in plain words", async (settings, detail) => {
  expect(await refusalOf("PATCH", path, { settings })).toBe(`400 body.settings.${detail}`);
});

const TOURNAMENTS = `/courses/${course.id}/tournaments`;
const schedule = { days: ["mon"], time: "18:00", timeZone: "UTC" };
const AN_INSTANT = "Give a date and time with its offset from UTC, such as 2030-03-10T23:59:00-04:00.";

// prettier-ignore
test.each<[string, string, string, object?]>([
  ["body: It is missing. Give an object, in { }.",                            "POST",  "/courses"],
  ["body.name: It is missing. Give text, in quotes.",                         "POST",  "/courses", {}],
  ["body.name: It is empty. Give at least 1 character.",                      "POST",  "/courses", { name: " " }],
  ["body.name: It is too long. Give at most 200 characters.",                 "POST",  "/courses", { name: "A".repeat(201) }],
  ["body.password: It is a number. Give text, in quotes.",                    "POST",  "/login", { email: "ada", password: 12345678 }],
  ["body.final: It is text. Give true or false.",                             "POST",  `${path}/evaluations`, { final: "yes" }],
  [`body.deadline: It has the wrong form. ${AN_INSTANT}`,                     "PATCH", path, { deadline: "Friday" }],
  [`body.deadline: It is a number. ${AN_INSTANT}`,                            "PATCH", path, { deadline: 2030 }],
  ["body.schedule.time: It has the wrong form. Give a time of day, such as 18:00.", "PATCH", path, { schedule: { ...schedule, time: "6pm" } }],
  ["body.schedule.days: Choose at least one day.",                            "PATCH", path, { schedule: { ...schedule, days: [] } }],
  ["body.design: 1.234 is not a multiple of 0.01. Round it to one.",          "PATCH", `${path}/weights`, { design: 1.234 }],
  ["querystring.limit: It is not a number. Give a number.",                   "GET",   `${path}/evaluations?limit=all`],
  ["querystring.limit: 1001 is too large. Give a number up to 1000.",         "GET",   `${path}/evaluations?limit=1001`],
  ["querystring.outOf: 0 is too small. Give a number above 0 up to 100000.",  "POST",  `${path}/gradebook?outOf=0`],
  ["querystring.ownerId: It has the wrong form. Give an id, exactly as the server gave it.", "GET", `${path}/submissions?ownerId=ada`],
  ["body.settings.difficulty: It is not one of the choices. Choose from: easy, medium, hard.", "POST", TOURNAMENTS, { name: "A", game: "maze-runner", settings: { difficulty: "mild" } }],
  ["body.settings.design: A game without a goal cannot be won. Choose at least one.", "POST", TOURNAMENTS, { name: "A", game: "dungeon", settings: { design: { goals: [] } } }],
])("a request is refused with: %s", async (detail, method, address, body) => {
  expect(await refusalOf(method, address, body)).toBe(`400 ${detail}`);
});

test("a refusal names ten fields at most", async () => {
  const refusal = await refusalOf("PATCH", path, { settings: { bonus: Array(50).fill("one") } });
  expect(refusal.match(/It is text/g)).toHaveLength(10);
});

test.each([
  ["file", "The form has more than one file."],
  ["section", 'The form has a field "section".'],
])("a second part named %s is refused, and nothing is stored", async (name, cause) => {
  const form = sheetOf("Name,Login\nAl,al");
  form.append(name, new Blob(["Name,Login\nBo,bo"]), "more.csv");
  expect(await refusalOf("POST", `/courses/${course.id}/roster`, form)).toContain(cause);
  expect(await instructor.get(`/courses/${course.id}/roster`)).toEqual([]);
});

test("a refusal lists each wrong field apart from what is wrong with it", async () => {
  expect(await (await instructor.send("POST", `${path}/gradebook?outOf=0`)).json()).toMatchObject({
    errors: [{ path: "querystring.outOf", detail: "0 is too small. Give a number above 0 up to 100000." }],
  });
});

test("a time zone is a region, under any of its names, or UTC", async () => {
  const setZone = (timeZone: string) => instructor.call("PATCH", path, { schedule: { ...schedule, timeZone } });
  for (const zone of ["BST", "EST", "+01:00", "Etc/GMT+5", "Europe/Atlantis"]) {
    await expect(setZone(zone)).rejects.toThrow("400 body.schedule.timeZone: Give a region's name");
  }
  for (const zone of ["UTC", "Asia/Calcutta", "Asia/Kolkata", "US/Eastern", "America/Argentina/Salta"]) {
    expect((await setZone(zone)).schedule.timeZone).toBe(zone);
  }
});

test("a stored schedule with another zone can still be read and changed", async () => {
  const data = { scheduleJson: JSON.stringify({ ...schedule, timeZone: "BST" }) };
  await platform.store.db.tournament.updateMany({ data });
  const changed = await instructor.call("PATCH", path, { schedule: { time: "19:00" } });
  expect(changed.schedule).toEqual({ days: ["mon"], time: "19:00", timeZone: "BST" });
});
