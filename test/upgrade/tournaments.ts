// A term's tournaments of Clan Melee, one in each stage that lasts.
import { setTimeout as sleep } from "node:timers/promises";
import { Mutex } from "async-mutex";
import { expect } from "vitest";
import { formOf, type Caller } from "../server/support/caller.ts";
import { clan } from "../server/support/clans.ts";
import { tokenIn, type Course, type Courses } from "./people.ts";

const TINY = { hitPoints: [100, 600], repeat: 1 };
const BROKEN = { fileName: "clan.ts", bytes: Buffer.from("export default class {") };
const THROWS = clan("Throwers", {
  extra: `console.log("loaded");`,
  decide: `if (hitPoints === 600) throw new Error("Too many"); return me.clanId === other.clanId ? 0 : 9;`,
});
const MISTYPED = clan("Mistyped", { size: 25, extra: `export const size: number = "large";` });

const pause = () => sleep(25);
const inDays = (days: number) => new Date(Date.now() + days * 24 * 60 * 60_000);

async function create(staff: Caller, { id }: Course, fields: object): Promise<string> {
  const body = { game: "melee", settings: TINY, ...fields };
  return `/tournaments/${(await staff.post(`/courses/${id}/tournaments`, body)).id}`;
}

/** The release lists two uploads of one millisecond in any order. */
const uploading = new Mutex();

/** The version, once it is checked. */
export async function handIn(caller: Caller, to: string, upload: ReturnType<typeof clan>, status = "accepted") {
  const { id } = await uploading.runExclusive(() => caller.post(`${to}/submissions`, formOf(upload)));
  const version = await caller.settled(`/submissions/${id}`);
  expect(version.status).toBe(status);
  return version;
}

async function play(caller: Caller, path: string, body: object = {}): Promise<string> {
  const { id } = await caller.post(path, body);
  expect(await caller.settled(`/evaluations/${id}`)).toMatchObject({ status: "done" });
  return id;
}

export async function playFurtherSeeds(staff: Caller, tournament: string, seeds: number): Promise<void> {
  const { seedsPlayed } = await staff.post(`${tournament}/luck`, { seeds });
  while ((await staff.get(`${tournament}/luck`)).seedsPlayed < seedsPlayed + seeds) await pause();
}

/** Entries are claimed, and people leave, while this one is under way. */
export async function playPublished({ people, first, entries }: Courses) {
  const [grace, alan] = [people.as("grace"), people.as("alan")];
  const path = await create(grace, first, { name: "Autumn", deadline: inDays(2) });
  const student = (id: string) => `${path}/students/${id}`;
  const member = (id: string) => `/courses/${first.id}/members/${id}`;
  const mark = (id: string, marks: object) => alan.call("PATCH", `${path}/grades/${id}`, marks);
  const extend = (id: string, days: number) =>
    alan.call("PUT", `${student(id)}/extension`, { until: inDays(days), reason: "Was ill" });
  await grace.call("PUT", `${path}/opponents`, { examples: ["ants"] });

  async function switchBack() {
    const ada = people.as("ada");
    const { id } = await handIn(ada, path, clan("Adders"));
    await handIn(ada, path, BROKEN, "rejected");
    await handIn(ada, path, MISTYPED);
    await ada.post(`/submissions/${id}/enter`);
    await play(ada, `/submissions/${id}/spar`);
  }
  async function link() {
    await handIn(people.as("dev"), path, clan("Devils", { size: 10 }));
    await handIn(alan, student(entries.dev!.id), clan("Devils", { size: 11 }));
    await handIn(people.as("dev"), path, clan("Devils", { size: 12 }));
    await mark(entries.dev!.id, { design: 11 });
    await mark(people.idOf("dev"), { style: 12 });
    await alan.post(`${member(people.idOf("dev"))}/link`, { entryId: entries.dev!.id });
  }
  async function takeOver() {
    await handIn(alan, student(entries.cleo!.id), clan("Clouds", { size: 50 }));
    await extend(entries.cleo!.id, 3);
    await people.as("cleo").post("/invitation", { token: entries.cleo!.invitation });
  }
  async function leave(id: string, uploaded: Promise<unknown>) {
    await uploaded;
    await mark(id, { design: 5, comment: "Marked before leaving" });
    await extend(id, 3);
    await grace.call("DELETE", member(id));
  }
  await Promise.all([
    switchBack(),
    link(),
    takeOver(),
    leave(entries.finn!.id, handIn(alan, student(entries.finn!.id), clan("Fins", { size: 14 }))),
    leave(people.idOf("jo"), handIn(people.as("jo"), path, MISTYPED)),
    handIn(alan, student(entries.eve!.id), clan("Evens", { size: 33 })),
    handIn(people.as("bob"), path, clan("Bobcats", { size: 15 })),
    handIn(people.as("hana"), path, THROWS),
    handIn(people.as("ivan"), path, clan("Ivies", { size: 16 })),
    handIn(people.as("kim"), path, clan("Kites", { size: 17 })),
    handIn(people.as("lea"), path, BROKEN, "rejected"),
  ]);
  await people.as("jo").post("/join", { code: first.joinCode });
  await extend(people.idOf("bob"), 4);
  await extend(entries.gus!.id, 5);

  const practice = await play(alan, `${path}/evaluations`, { seed: "practice" });
  await play(alan, `/evaluations/${practice}/rerun`);
  await play(alan, `${path}/rehearsal`);
  await play(grace, `${path}/evaluations`, { final: true, cutExtensions: true });
  await playFurtherSeeds(grace, path, 1);
  await grace.post(`${path}/reopen`);
  await grace.call("PUT", member(people.idOf("kim")), { role: "assistant" });
  await grace.call("PATCH", path, { settings: { ...TINY, repeat: 2 } });
  const final = await play(grace, `${path}/evaluations`, { final: true, cutExtensions: true });

  await mark(people.idOf("ivan"), { git: 3 });
  await mark(people.idOf("bob"), { design: 9 });
  await handIn(people.as("bob"), path, clan("Bobcats", { size: 30 }));
  while ((await grace.get(`${path}/late-work`))[0].run?.status !== "done") await pause();
  await playFurtherSeeds(grace, path, 1);

  const weights = { compiles: 4, doesNotCrash: 8, providesMembers: 2, doesNotCheat: 6, design: 30, git: 10 };
  await grace.call("PATCH", `${path}/weights`, weights);
  const all = { design: 25.5, style: 18, tests: 0, git: 7 };
  await mark(people.idOf("ada"), { ...all, comment: 'Clear, "tidy" code.\nMore tests, please.' });
  await mark(people.idOf("hana"), { ...all, correctness: 19, reason: "The fault was ours" });
  await mark(entries.eve!.id, { ...all, overall: 60, reason: "Agreed in the oral exam" });
  await mark(people.idOf("lea"), { comment: "Please come and see us" });
  await grace.post(`${path}/publish`);
  await grace.call("PUT", `${path}/published-marks`);
  await mark(people.idOf("cleo"), { ...all, bonus: 1.5, reason: "Found a bug in the rules" });

  const { token: publicToken } = await grace.call("PUT", `${path}/public-link`);
  const resetToken = tokenIn((await alan.post(`${member(people.idOf("hana"))}/reset`)).link);
  return { path, final, practice, publicToken: publicToken as string, resetToken };
}

/** Its final and its marks are hidden from its students. */
export async function playInReview({ people, second }: Courses): Promise<void> {
  const edsger = people.as("edsger");
  const path = await create(edsger, second, { name: "Sorting out" });
  await Promise.all([handIn(people.as("cleo"), path, THROWS), handIn(people.as("ada"), path, clan("Abacus"))]);
  await play(edsger, `${path}/evaluations`, { final: true });
  await people.as("jo").call("PATCH", `${path}/grades/${people.idOf("cleo")}`, { design: 1, comment: "Not yet seen" });
}

export async function leaveOpen({ people, first }: Courses): Promise<string> {
  const grace = people.as("grace");
  // Enough rounds that the server is stopped well before the last.
  const settings = { hitPoints: [10_000], repeat: 20 };
  const path = await create(grace, first, { name: "Winter", settings, deadline: inDays(30) });
  const day = inDays(3).toLocaleDateString("en", { weekday: "short" }).toLowerCase();
  await grace.call("PATCH", path, { schedule: { days: [day], time: "18:00", timeZone: "Europe/Berlin" } });
  await grace.call("PUT", `${path}/opponents`, { examples: ["owls", "giants"] });
  await handIn(people.as("ada"), path, clan("Adders"));
  return path;
}

/** Returns the practice's id once some of its rounds are stored. */
export async function startPractice(staff: Caller, tournament: string): Promise<string> {
  const { id } = await staff.post(`${tournament}/evaluations`, { seed: "interrupted" });
  while ((await staff.get(`/evaluations/${id}`)).rounds.length === 0) await pause();
  return id;
}
