import { afterAll, expect, test } from "vitest";
import { Classroom, setUpInstructor } from "./support/classroom.ts";
import { openPlatform } from "./support/platform.ts";

const platform = await openPlatform();
afterAll(platform.close);
const grace = await setUpInstructor(platform);
const room = await Classroom.open(grace, { repeat: 2, limits: { memoryMb: 64 } });
const { path } = room;
const newStudent = async (): Promise<string> => (await (await room.join()).get("/me")).id;
const [ada, bob] = [await newStudent(), await newStudent()];
const [marks, member] = [`${path}/grades/${ada}`, `/courses/${room.course.id}/members/${bob}`];
const schedule = { days: ["mon"], time: "18:00", timeZone: "UTC" };
const day = (number: number): string => `2999-01-0${number}T00:00:00.000Z`;
await grace.call("PATCH", path, { schedule, deadline: day(1) });
const { weights } = await grace.get(`${path}/grades`);

const memory = (memoryMb: number) => ({ settings: { limits: { memoryMb } } });
const at = (time: string) => ({ schedule: { time } });

// prettier-ignore
test.each<[string, string, string, object, object, object]>([
  ["a comment",    "PATCH", marks,               { comment: null },          { comment: "One" },       { comment: "Two" }],
  ["a mark",       "PATCH", marks,               { design: null },           { design: 1 },            { design: 2 }],
  ["a weight",     "PATCH", `${path}/weights`,   { style: weights.style },   { style: 1 },             { style: 2 }],
  ["a name",       "PATCH", path,                { name: "Melee" },          { name: "One" },          { name: "Two" }],
  ["a setting",    "PATCH", path,                memory(64),                 memory(70),               memory(80)],
  ["a deadline",   "PATCH", path,                { deadline: day(1) },       { deadline: day(2) },     { deadline: day(3) }],
  ["a schedule",   "PATCH", path,                at("18:00"),                at("10:00"),              at("11:00")],
  ["opponents",    "PUT",   `${path}/opponents`, { examples: [] },           { examples: ["ants"] },   { examples: ["owls"] }],
  ["an extension", "PUT",   `${path}/students/${ada}/extension`, { until: null }, { until: day(4) },   { until: day(5) }],
  ["a role",       "PUT",   member,              { role: "student" },        { role: "assistant" },    { role: "instructor" }],
  ["one's name",   "PATCH", "/me",               { name: "Grace" },          { name: "One" },          { name: "Two" }],
  ["an account",   "PATCH", `/accounts/${ada}`,  { name: "A student" },      { name: "One" },          { name: "Two" }],
])("of two changes to %s at once, one is refused and learns of the other", async (_, method, address, seen, ...both) => {
  const answers = await Promise.all(both.map((change) => grace.send(method, address, { ...change, seen })));
  const first = answers.findIndex(({ ok }) => ok);
  expect(await answers[1 - first]!.json()).toMatchObject({ status: 409, present: both[first] });
  // A repeat is harmless, and a script that does not say what it saw is never refused.
  await grace.call(method, address, { ...both[first], seen });
  await grace.call(method, address, both[1 - first]);
});

test("changes to different values both stay, also within a group", async () => {
  await grace.call("PATCH", path, { settings: { repeat: 3 }, seen: { settings: { repeat: 2 } } });
  await grace.call("PATCH", path, { ...at("09:00"), ...memory(90) });
  const seen = { schedule: { days: ["mon"] }, settings: { repeat: 3 } };
  expect(await grace.call("PATCH", path, { schedule: { days: ["tue"] }, settings: { repeat: 4 }, seen })).toMatchObject(
    {
      schedule: { days: ["tue"], time: "09:00" },
      settings: { repeat: 4, limits: { memoryMb: 90 } },
    },
  );
});

test("an override is seen with its reason, and a refused request changes nothing", async () => {
  await grace.call("PATCH", marks, { overall: 50, reason: "Theirs" });
  const change = { overall: 50, reason: "Mine", git: 1, seen: { git: null, overall: { points: null, reason: null } } };
  expect((await (await grace.send("PATCH", marks, change)).json()) as object).toHaveProperty("present", {
    overall: { reason: "Theirs" },
  });
  expect(await grace.get(marks)).toMatchObject({ git: null, overall: { reason: "Theirs" } });
  await expect(grace.call("PATCH", marks, { git: 1, seen: { Git: null } })).rejects.toThrow("400 body.seen.Git");
});
