import { hash } from "node:crypto";
import { CannotFitError } from "@clanmelee/runner";
import { readGradeBases } from "@clanmelee/grading";
import { recordAudit } from "@clanmelee/store";
import { afterAll, expect, test } from "vitest";
import { startDueEvaluations } from "../../apps/api/src/kinds/scheduler.ts";
import { handIn } from "../../apps/api/src/submissions/hand-in.ts";
import { gameAssets } from "../../apps/cli/src/server/game-assets.ts";
import { distantWeekday } from "../support/days.ts";
import { Caller, Classroom, formOf, setUpInstructor } from "./index.ts";
import { clan } from "./support/clans.ts";
import { playHalf } from "./support/held-rounds.ts";
import { log, openPlatform } from "./support/platform.ts";

const platform = await openPlatform();
const { store } = platform;
const instructor = await setUpInstructor(platform);
afterAll(platform.close);

const TINY = { hitPoints: [100], repeat: 2 };
const PACIFIST = { decide: "return 1;" };
const inHours = (hours: number) => new Date(Date.now() + hours * 3_600_000).toISOString();
/** What each server process does once a second. Two at once must do no more than one. */
const tick = () => Promise.all([1, 2].map(() => startDueEvaluations(store, gameAssets, log)));

/** Strong wins every round against Weak. */
async function openClass() {
  await using _worker = await platform.startWorker();
  const room = await Classroom.open(instructor, TINY);
  const [strong, weak] = (await room.enrol([clan("Strong"), clan("Weak", PACIFIST)])).map((entry) => ({
    ...entry,
    id: entry.submission.owner.id,
    path: `${room.path}/students/${entry.submission.owner.id}`,
  }));
  return {
    room,
    strong,
    weak,
    change: (changes: object) => instructor.call("PATCH", room.path, changes),
    stage: async () => (await weak.student.get(room.path)).stage,
    basisOf: async ({ id: accountId }: { id: string }) => {
      const { id } = await store.db.enrolment.findFirstOrThrow({ where: { accountId } });
      return (await readGradeBases(store.db, room.tournamentId)).get(id)!;
    },
    audited: async () =>
      (await instructor.get(`/courses/${room.course.id}/audit`)).entries.map(({ action }: any) => action).toReversed(),
  };
}

test("a deadline closes uploads and switching, but for those with an extension and for staff", async () => {
  const { room, strong, weak, change, stage, audited } = await openClass();
  const upload = () => weak.student.post(`${room.path}/submissions`, formOf(clan("Weak 2")));
  await expect(instructor.call("PUT", `${weak.path}/extension`, { until: inHours(1) })).rejects.toThrow("no deadline");
  await expect(change({ deadline: "2020-03-08T23:59" })).rejects.toThrow("400 body.deadline");
  expect((await change({ deadline: "2020-03-08T23:59:00-04:00" })).deadline).toBe("2020-03-09T03:59:00.000Z");
  expect(await stage()).toBe("closed");
  await expect(upload()).rejects.toThrow(
    "409 The tournament is closed. Your time to hand in ended at 2020-03-09T03:59",
  );
  await expect(weak.student.post(`/submissions/${weak.submission.id}/enter`)).rejects.toThrow("409");

  await instructor.call("PUT", `${weak.path}/extension`, { until: inHours(-1) });
  await expect(upload()).rejects.toThrow("409");
  const until = inHours(1);
  await instructor.call("PUT", `${weak.path}/extension`, { until, reason: "Ill" });
  expect(await upload()).toMatchObject({ version: 2, late: false, byStaff: false });
  expect((await weak.student.get(room.path)).extendedUntil).toBe(until);
  expect((await strong.student.get(room.path)).extendedUntil).toBeNull();
  await instructor.call("DELETE", `${weak.path}/extension`);
  await expect(upload()).rejects.toThrow("409");

  const byStaff = await instructor.post(`${strong.path}/submissions`, formOf(clan("Strong 2")));
  expect(await strong.student.get(`/submissions/${byStaff.id}`)).toMatchObject({ byStaff: true, late: false });
  const self = `${room.path}/students/${(await instructor.get("/me")).id}/submissions`;
  await expect(instructor.post(self, formOf(clan("Mine")))).rejects.toThrow("404 There is no such student");
  expect(await audited()).toEqual([
    "deadline.changed",
    "extension.given",
    "extension.given",
    "extension.withdrawn",
    "submission.uploaded",
  ]);
});

test("the final waits for a check that ends after the close, and is sealed until it is published", async () => {
  const { room, strong, weak, change, stage, basisOf, audited } = await openClass();
  const inTime = await weak.student.post(`${room.path}/submissions`, formOf(clan("Weak 2", PACIFIST)));
  const { token } = await instructor.call("PUT", `${room.path}/public-link`);
  const boards = () =>
    Promise.all(
      [instructor.get(`${room.path}/leaderboard`), weak.student.get(`${room.path}/leaderboard`)].concat(
        new Caller(platform.url).get(`/public/${token}/leaderboard`),
      ),
    ).then((all) => all.map(({ evaluation }) => evaluation && `/evaluations/${evaluation.id}`));

  await expect(room.start({ final: true, seed: "mine" })).rejects.toThrow("400");
  const path = await room.start({ final: true });
  await tick();
  expect(await instructor.get(path)).toMatchObject({ status: "queued", waitsForChecks: true, seed: null });
  expect(await stage()).toBe("closed");
  await expect(room.start({ final: true })).rejects.toThrow("Its final is under way");
  await expect(change({ settings: { repeat: 3 } })).rejects.toThrow("Its final is under way");
  await expect(instructor.post(`${room.path}/publish`)).rejects.toThrow("Its final is under way");

  await using _worker = await platform.startWorker();
  const final = await instructor.settled(path);
  expect(final.entrants.map(({ submissionId }: any) => submissionId)).toEqual([strong.submission.id, inTime.id]);
  expect(await stage()).toBe("review");
  expect(await boards()).toEqual([path, null, null]);
  expect(await basisOf(strong)).toMatchObject({
    evidence: { evaluationId: final.id, position: 0 },
    standing: { bonus: 3 },
  });
  expect((await change({ name: "Renamed", settings: TINY, deadline: null })).name).toBe("Renamed");

  const { finalSeed, finalSeedHash } = await instructor.post(`${room.path}/publish`);
  expect(finalSeed).toMatch(/^[\da-f]{64}$/);
  expect(hash("sha256", finalSeed)).toBe(finalSeedHash);
  expect(await weak.student.get(path)).toMatchObject({ seed: finalSeed, standings: final.standings });
  expect(await boards()).toEqual([path, path, path]);

  // A rerun is seen by all at once, but counts only when it is published too.
  const rerun = await instructor.settled(`/evaluations/${(await instructor.post(`${path}/rerun`)).id}`);
  expect(rerun.rounds).toEqual(final.rounds);
  expect(await weak.student.get(`${room.path}/evaluations`)).toMatchObject([
    { id: rerun.id, rerunOfId: final.id, sealed: true },
    { id: final.id, sealed: false },
  ]);
  expect((await basisOf(strong)).evidence!.evaluationId).toBe(final.id);
  expect((await boards()).slice(1)).toEqual([path, path]);
  await instructor.post(`${room.path}/publish`);
  expect((await basisOf(strong)).evidence!.evaluationId).toBe(rerun.id);
  expect((await weak.student.get(`/evaluations/${rerun.id}`)).seed).toBe(finalSeed);
  expect(await audited()).toEqual(["final.started", "final.published", "final.rerun", "final.published"]);
});

test("an upload that arrived in time plays in a waiting final that reached the database first", async () => {
  const { room, strong, weak } = await openClass();
  await weak.student.post(`${room.path}/submissions`, formOf(clan("Weak 2", PACIFIST)));
  const createdAt = new Date(Date.now() - 1);
  const path = await room.start({ final: true });
  const held = (name: string) =>
    handIn(
      store,
      { tournamentId: room.tournamentId, personId: strong.id, createdAt, ...clan(name) },
      { account: strong, isStaff: false },
    );
  const inTime = await held("Strong 2");
  expect(inTime.late).toBe(false);
  expect(await instructor.post(`${strong.path}/submissions`, formOf(clan("Strong 3")))).toMatchObject({ late: true });

  await using _worker = await platform.startWorker();
  expect((await instructor.settled(path)).entrants[0].submissionId).toBe(inTime.id);
  expect((await held("Strong 4")).late).toBe(true);
  // So that no late run holds up the next test.
  await instructor.post(`${room.path}/reopen`, {});
});

test("the final asks before it cuts an extension short, and late work moves no bonus", async () => {
  const { room, strong, weak, change, basisOf, audited } = await openClass();
  await using _worker = await platform.startWorker();
  await change({ deadline: inHours(-1) });
  await instructor.call("PUT", `${weak.path}/extension`, { until: inHours(1) });
  await expect(room.start({ final: true })).rejects.toThrow("409 The final would cut 1 extension short (A student)");
  expect((await instructor.get(room.path)).closedAt).toBeNull();
  const final = await room.evaluate({ final: true, cutExtensions: true });
  const [strongBefore, weakBefore] = [await basisOf(strong), await basisOf(weak)];

  const late = await room.submit(weak.student, clan("Mighty", { size: 90 }));
  expect(late).toMatchObject({ late: true, status: "accepted" });
  // The same source again needs no run.
  const again = await instructor.post(
    `${strong.path}/submissions`,
    formOf({ ...clan("Strong"), fileName: "other.ts" }),
  );
  await instructor.settled(`/submissions/${again.id}`);
  await tick();
  const [{ run }, ...others] = await instructor.get(`${room.path}/late-work`);
  expect(others).toEqual([]);
  const played = await instructor.settled(`/evaluations/${run.id}`);
  expect(played).toMatchObject({ seed: null, standings: [{ bonus: 0 }, { bonus: 0 }] });
  expect(played.entrants.map(({ name }: any) => name)).toEqual(["Mighty", "Strong"]);

  expect(await basisOf(weak)).toEqual({
    submission: { id: late.id, version: 2, status: "accepted", late: true },
    evidence: { evaluationId: run.id, position: 0, kind: "late" },
    stored: { compiles: 1, play: [{ title: "plays without a fault", portion: 1, earned: 1 }] },
    awaits: null,
    standing: weakBefore.standing,
  });
  expect(await basisOf(strong)).toMatchObject({ evidence: strongBefore.evidence, standing: strongBefore.standing });
  expect((await instructor.get(`${room.path}/leaderboard`)).standings).toEqual(final.standings);

  await expect(weak.student.get(`/evaluations/${run.id}`)).rejects.toThrow("404");
  await instructor.post(`${room.path}/publish`);
  expect((await weak.student.get(`/evaluations/${run.id}`)).kind).toBe("late");
  await expect(strong.student.get(`/evaluations/${run.id}`)).rejects.toThrow("404");

  await instructor.post(`/submissions/${weak.submission.id}/enter`);
  expect(await basisOf(weak)).toEqual(weakBefore);
  expect((await audited()).slice(2)).toEqual(
    expect.arrayContaining(["extension.cut", "late.started", "submission.uploaded", "submission.entered"]),
  );
  expect(await store.db.evaluation.count({ where: { tournamentId: room.tournamentId, kind: "late" } })).toBe(1);
});

test("a final that was cancelled, failed or set aside counts for nothing", async () => {
  const { room, strong, weak, change, stage, basisOf } = await openClass();
  const stuck = await weak.student.post(`${room.path}/submissions`, formOf(clan("Weak 2", PACIFIST)));
  const cancelled = await room.start({ final: true });
  await instructor.post(`${cancelled}/cancel`);
  await expect(instructor.post(`${cancelled}/rerun`)).rejects.toThrow("before its line-up was fixed");

  const failing = await room.start({ final: true, skipChecks: true });
  expect((await instructor.get(failing)).entrants[1].submissionId).toBe(weak.submission.id);
  {
    await using _worker = await platform.startWorker({ playRound: () => Promise.reject(new CannotFitError(1, "")) });
    expect((await instructor.settled(failing)).status).toBe("failed");
    expect(await instructor.settled(`/submissions/${stuck.id}`)).toMatchObject({ late: true });
  }
  expect(await stage()).toBe("closed");
  expect(await basisOf(strong)).toMatchObject({ evidence: null, awaits: "final", standing: null });
  await expect(instructor.post(`${room.path}/publish`)).rejects.toThrow("only once the final has been played");

  await using _worker = await platform.startWorker();
  await change({ settings: { repeat: 1 } });
  const final = await room.evaluate({ final: true });
  expect(final.rounds).toHaveLength(1);
  expect(await basisOf(weak)).toMatchObject({ submission: { id: stuck.id, late: false }, evidence: { kind: "final" } });
  await expect(instructor.post(`${failing}/rerun`)).rejects.toThrow("set aside");

  expect((await instructor.post(`${room.path}/reopen`, { deadline: inHours(1) })).stage).toBe("open");
  expect(await basisOf(strong)).toMatchObject({ evidence: null, awaits: "final", standing: null });
  expect((await instructor.get(`${room.path}/leaderboard`)).evaluation).toBeNull();
  await expect(weak.student.get(`/evaluations/${final.id}`)).rejects.toThrow("409 The tournament is open");
  const listed = await weak.student.get(`${room.path}/evaluations`);
  expect(listed).toMatchObject(Array(3).fill({ kind: "final", seed: null, setAsideAt: expect.any(String) }));
});

test("a cancelled late run is called that, and a cancelled rerun cannot be published", async () => {
  const { room, weak } = await openClass();
  const playing = await platform.startWorker();
  const final = await room.evaluate({ final: true });
  await playing[Symbol.asyncDispose]();
  await instructor.post(`${room.path}/publish`);
  await using _holding = await platform.startWorker({ playRound: playHalf(platform.runner) });

  const rerun = await instructor.post(`/evaluations/${final.id}/rerun`);
  await instructor.post(`/evaluations/${rerun.id}/cancel`);
  await expect(instructor.post(`${room.path}/publish`)).rejects.toThrow("nothing more to publish");

  const late = await instructor.post(`${weak.path}/submissions`, formOf(clan("Late")));
  await instructor.settled(`/submissions/${late.id}`);
  await tick();
  const basis = async () => (await instructor.get(`${room.path}/grades/${weak.id}`)).evidence.basis;
  expect(await basis()).toContain("has not ended yet");
  const [{ run, student }] = await instructor.get(`${room.path}/late-work`);
  expect(student.email).toBe(weak.submission.owner.email);
  await instructor.post(`/evaluations/${run.id}/cancel`);
  expect(await basis()).toContain("its own run was cancelled");
});

test("a final whose last hope is rejected fails with the cause", async () => {
  const room = await Classroom.open(instructor, TINY);
  await expect(room.start({ final: true })).rejects.toThrow("has 0");
  expect((await instructor.get(room.path)).stage).toBe("open");
  const students = [await room.join(), await room.join()];
  for (const student of students) await student.post(`${room.path}/submissions`, formOf(clan("", { extra: "(" })));
  const path = await room.start({ final: true });
  await using _worker = await platform.startWorker();
  expect(await instructor.settled(path)).toMatchObject({ status: "failed", failure: expect.stringContaining("has 0") });
  const bases = [...(await readGradeBases(store.db, room.tournamentId)).values()];
  expect(bases).toMatchObject(Array(2).fill({ submission: { status: "rejected" }, evidence: null, awaits: null }));
});

test("further seeds give chances, and leave the result alone", async () => {
  const { room, strong, basisOf } = await openClass();
  await using _worker = await platform.startWorker();
  const final = await room.evaluate({ final: true });
  const before = await basisOf(strong);
  expect(await instructor.post(`${room.path}/luck`, { seeds: 3 })).toMatchObject({ seedsLeft: 3, chances: [] });
  const luck = () => tick().then(() => instructor.get(`${room.path}/luck`));
  await expect.poll(luck, { timeout: 30_000 }).toMatchObject({ seedsLeft: 0 });
  expect(await luck()).toMatchObject({
    seedsPlayed: 3,
    chances: [
      { name: "Strong", bonus: 3, meanBonus: 3, chance: { value: 1, low: expect.closeTo(0.4385), high: 1 } },
      { name: "Weak", bonus: 0, meanBonus: 0, chance: { value: 0, low: 0, high: expect.closeTo(0.5615) } },
    ],
  });
  const runs = await store.db.evaluation.findMany({ where: { tournamentId: room.tournamentId } });
  expect(new Set(runs.map(({ seed }) => seed)).size).toBe(4);
  expect(await basisOf(strong)).toEqual(before);
  expect(await instructor.get(`${room.path}/evaluations`)).toMatchObject([{ id: final.id }]);
});

test("a scheduled practice starts once, and not after the close", async () => {
  const { room, change } = await openClass();
  await using _worker = await platform.startWorker();
  const schedule = { days: [distantWeekday().slice(0, 3).toLowerCase()], time: "18:00", timeZone: "Europe/Berlin" };
  await expect(change({ schedule: { ...schedule, timeZone: "Mars/Olympus" } })).rejects.toThrow("400 body.schedule");
  const { nextPracticeAt } = await change({ schedule });
  const comeDue = async () => {
    await store.db.tournament.update({ where: { id: room.tournamentId }, data: { nextPracticeAt: inHours(-200) } });
    await tick();
    expect(await instructor.get(room.path)).toMatchObject({ schedule, nextPracticeAt });
    return instructor.get(`${room.path}/evaluations`);
  };
  const [practice, ...others] = await comeDue();
  expect(others).toEqual([]);
  expect(await instructor.settled(`/evaluations/${practice.id}`)).toMatchObject({ kind: "practice", status: "done" });
  await change({ deadline: inHours(-1) });
  expect(await comeDue()).toHaveLength(1);
});

test("the audit log comes in pages", async () => {
  const room = await Classroom.open(instructor);
  const act = { courseId: room.course.id, actorId: null, action: "test.made" } as const;
  await recordAudit(
    store.db,
    Array.from({ length: 101 }, (_, index) => ({ ...act, summary: `Entry\0${index}` })),
  );
  const first = await instructor.get(`/courses/${room.course.id}/audit`);
  expect(first.entries).toHaveLength(100);
  const second = await instructor.get(`/courses/${room.course.id}/audit?before=${first.next}`);
  expect(second).toMatchObject({ entries: [{ summary: "Entry\uFFFD0", actor: null }], next: null });
});

test("late work and further seeds are not played by other rules than the final was", async () => {
  const { room, weak } = await openClass();
  await using _worker = await platform.startWorker();
  const { id } = await room.evaluate({ final: true });
  await store.db.evaluation.update({ where: { id }, data: { rulesVersion: 0 } });
  await instructor.post(`${weak.path}/submissions`, formOf(clan("Late")));
  await instructor.post(`${room.path}/luck`, { seeds: 1 });

  const run = { status: "failed", failure: expect.stringContaining("rerun the final") };
  await expect.poll(() => instructor.get(`${room.path}/late-work`)).toMatchObject([{ run }]);
  await expect.poll(() => instructor.get(`${room.path}/luck`)).toMatchObject({ seedsPlayed: 0, seedsFailed: 1 });
});
