import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { MEGABYTE } from "@clanmelee/engine";
import { Runner } from "@clanmelee/runner";
import { afterAll, expect, test } from "vitest";
import { scratchFolder } from "../support/clans.ts";
import { run } from "../support/processes.ts";
import { Classroom, setUpInstructor } from "./index.ts";
import { clan, HOARDER, ROOMY } from "./support/clans.ts";
import { openPlatform } from "./support/platform.ts";

const platform = await openPlatform();
const instructor = await setUpInstructor(platform);
const small = new Runner({ jobs: 2, memoryBytes: 300 * MEGABYTE });
const smallWorker = await platform.startWorker({
  memoryBytes: small.memoryBytes,
  checkUpload: small.checkUpload.bind(small),
  playRound: small.playRound.bind(small),
});
afterAll(async () => {
  await smallWorker[Symbol.asyncDispose]();
  await small.close();
  await platform.close();
});

test("an entrant that no worker can hold sits out at no cost in marks, and plays once one can", async () => {
  const classroom = await Classroom.open(instructor, ROOMY);
  const [{ submission }] = await classroom.enrol([HOARDER, clan("A"), clan("B", { size: 25 })]);
  expect(submission.report!.problems).toContainEqual(expect.objectContaining({ kind: "too-large" }));

  const rehearsal = `${classroom.path}/rehearsal`;
  await instructor.settled(`/evaluations/${(await instructor.post(rehearsal)).id}`);
  expect(await instructor.get(rehearsal)).toMatchObject({
    sittingOut: [{ submissionId: submission.id, tiers: ["1000"] }],
    forecast: { tiers: [{ fits: true }, { fits: false }], remedy: expect.stringContaining("--memory") },
  });

  const final = await classroom.evaluate({ final: true });
  expect(final).toMatchObject({ status: "done", differences: null, rounds: [{ faults: [] }, { faults: [] }] });
  expect(final.rounds.map(({ satOut }) => satOut)).toEqual([undefined, { names: ["Hoarder"], neededMb: 700 }]);
  const { grades } = await instructor.get(`${classroom.path}/grades`);
  expect(grades.map(({ correctness }: any) => correctness.points)).toEqual([20, 20, 20]);

  await instructor.post(`${classroom.path}/publish`);
  const file = join(scratchFolder(), "final.json");
  writeFileSync(file, JSON.stringify(await instructor.get(`/evaluations/${final.id}/export`)));
  const verified = await run(["verify", file]);
  expect(verified).toMatchObject({ status: 0, stdout: expect.stringContaining("Taken as given: Hoarder sat out") });

  await using _large = await platform.startWorker();
  const rerun = await instructor.settled(
    `/evaluations/${(await instructor.post(`/evaluations/${final.id}/rerun`)).id}`,
  );
  expect(rerun.rounds.map(({ satOut }: any) => satOut)).toEqual([undefined, undefined]);
  expect(rerun.differences).toEqual([
    {
      round: 2,
      reasons: ["Hoarder sat out for lack of memory in the earlier run, and kept within its limits in this one."],
    },
  ]);
});

test("a class that is too large as a whole is refused before the start, and its tournament stays open", async () => {
  const classroom = await Classroom.open(instructor, ROOMY);
  await classroom.enrol([clan("A", { size: 2 }), clan("B", { size: 2 })]);
  await instructor.call("PATCH", classroom.path, { settings: { hitPoints: [100, 10_000_000] } });
  for (const order of [{}, { final: true }]) {
    await expect(classroom.start(order)).rejects.toThrow(/409.*only 300 MB\. Give --memory \d+ .*left out: 10M/s);
  }
  expect(await instructor.get(classroom.path)).toMatchObject({ stage: "open" });
});
