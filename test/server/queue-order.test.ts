import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { Runner, type RoundRequest } from "@clanmelee/runner";
import { enqueueRounds, EVALUATION_KINDS, planOf } from "@clanmelee/store";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { Classroom, setUpInstructor } from "./index.ts";
import { clan, SMALL } from "./support/clans.ts";
import { openPlatform } from "./support/platform.ts";

const platform = await openPlatform();
const { store, runner } = platform;
const instructor = await setUpInstructor(platform);
const { final: FINAL, practice: PRACTICE, sparring: SPARRING, luck: LUCK } = EVALUATION_KINDS;
afterEach(async () => {
  vi.restoreAllMocks();
  await store.db.evaluation.updateMany({ where: { endedAt: null }, data: { status: "cancelled" } });
  await store.rounds.drain();
});
afterAll(platform.close);

/** Each of its evaluations has four rounds. */
async function openClass() {
  await using _worker = await platform.startWorker();
  const classroom = await Classroom.open(instructor, SMALL);
  const [{ student, submission }] = await classroom.enrol([clan("A"), clan("B", { size: 30 })]);
  const spar = async () => `/evaluations/${(await student.post(`/submissions/${submission.id}/spar`)).id}`;
  return { classroom, student, spar };
}

const rowOf = (path: string) => store.db.evaluation.findUniqueOrThrow({ where: { id: path.split("/").at(-1)! } });
const queued = () => expect.poll(() => store.rounds.size());
const spyOnRounds = () => vi.fn((request: RoundRequest, signal?: AbortSignal) => runner.playRound(request, signal));
const prioritiesOf = (playRound: ReturnType<typeof spyOnRounds>) =>
  playRound.mock.calls.map(([{ priority }]) => priority);
const fourRoundsEach = (...kinds: { priority: number }[]) => kinds.flatMap(({ priority }) => Array(4).fill(priority));

const { classroom: otherClass } = await openClass();

/** Turns a practice into a further seed. It is another class's, because a final cancels those of its own tournament. */
async function startFurtherSeed(): Promise<string> {
  const enqueue = vi.spyOn(store.rounds, "enqueue").mockResolvedValueOnce();
  const path = await otherClass.start({ seed: randomUUID() });
  enqueue.mockRestore();
  const { id } = await rowOf(path);
  await enqueueRounds(store, await store.db.evaluation.update({ where: { id }, data: { kind: "luck" } }));
  return path;
}

test.each(["kept", "lost"])("rounds go by priority, then by age, then by cost (queue %s)", async (queue) => {
  const { classroom, spar } = await openClass();
  const last = await startFurtherSeed();
  await spar();
  const practices = [await classroom.start({ seed: "older" }), await classroom.start({ seed: "newer" })];
  await classroom.start({ final: true });
  await queued().toBe(20);
  if (queue === "lost") await store.rounds.drain();

  const playRound = spyOnRounds();
  await using _worker = await platform.startWorker({ jobs: 1, playRound });
  await instructor.settled(last);
  expect(prioritiesOf(playRound)).toEqual(fourRoundsEach(FINAL, PRACTICE, PRACTICE, SPARRING, LUCK));
  const requests = playRound.mock.calls.map(([request]) => request).slice(4, 12);
  const expected = (await Promise.all(practices.map(rowOf))).flatMap(({ seed }) =>
    requests[0].game.planRounds(seed, requests[0].settings).toSorted((a, b) => b.cost - a.cost),
  );
  expect(requests.map(({ plan }) => plan)).toEqual(expected);
});

test.each(["practice", "sparring", "further seed"])("a final interrupts the endless rounds of a %s", async (kind) => {
  const { classroom, spar } = await openClass();
  const starts = { practice: () => classroom.start(), sparring: spar, "further seed": startFurtherSeed };
  const slow = await starts[kind]();
  const held = new Set<() => void>();
  let isEndless = true;
  await using _worker = await platform.startWorker({
    async playRound(request, signal) {
      if (isEndless && request.priority !== FINAL.priority && !signal!.aborted) {
        const { promise, resolve } = Promise.withResolvers<void>();
        held.add(resolve);
        await Promise.race([promise, once(signal!, "abort")]);
        held.delete(resolve);
      }
      return runner.playRound(request, signal);
    },
  });
  await expect.poll(() => held.size).toBe(2);
  expect(await classroom.evaluate({ final: true })).toMatchObject({ status: "done" });
  expect(await instructor.get(slow)).toMatchObject({ status: "running", rounds: [] });

  isEndless = false;
  for (const release of held) release();
  expect(await instructor.settled(slow)).toMatchObject({ status: "done", rounds: { length: 4 } });
});

test("a final's lost rounds are found, although the queue holds as many surplus jobs of a lower priority", async () => {
  const { classroom } = await openClass();
  const cancelled = await startFurtherSeed();
  await instructor.post(`${cancelled}/cancel`);
  const practice = await classroom.start();
  await queued().toBe(8);
  vi.spyOn(store.rounds, "enqueue").mockResolvedValueOnce();
  await classroom.start({ final: true });

  const playRound = spyOnRounds();
  await using _worker = await platform.startWorker({ jobs: 1, playRound });
  await instructor.settled(practice);
  expect(prioritiesOf(playRound)).toEqual(fourRoundsEach(FINAL, PRACTICE));
});

test("jobs without a priority are played once, and a sparring that is in no queue of this version ends", async () => {
  const { classroom, spar } = await openClass();
  const enqueue = vi.spyOn(store.rounds, "enqueue").mockResolvedValue();
  const [practice, sparring] = [await classroom.start(), await spar()];
  enqueue.mockRestore();
  const row = await rowOf(practice);
  await store.rounds.enqueue(planOf(row).map(({ round }) => ({ evaluationId: row.id, round })));

  const playRound = spyOnRounds();
  await using _worker = await platform.startWorker({ jobs: 1, playRound });
  for (const path of [practice, sparring]) expect(await instructor.settled(path)).toMatchObject({ status: "done" });
  expect(prioritiesOf(playRound)).toEqual(fourRoundsEach(PRACTICE, SPARRING));
});

test("a check interrupts a sparring that holds all the memory", async () => {
  const { classroom, student, spar } = await openClass();
  await using parts = new AsyncDisposableStack();
  const oneCore = parts.adopt(new Runner({ jobs: 1 }), (it) => it.close());
  const endless = { code: "for (;;);", sourceMap: "" };
  // The round's first entrant never finishes loading, and is expected to need all the memory.
  const playRound = vi.fn((request: RoundRequest, signal?: AbortSignal) => {
    const entrants = request.entrants.with(0, { program: endless, footprint: oneCore.memoryBytes });
    const settings = request.game.settings.parse({ ...SMALL, limits: { musterCpuMs: 600_000 } });
    return oneCore.playRound({ ...request, settings, entrants, needsEveryone: true }, signal);
  });
  parts.use(await platform.startWorker({ jobs: 1, playRound, checkUpload: oneCore.checkUpload.bind(oneCore) }));
  const sparring = await spar();
  await expect.poll(() => playRound.mock.calls.length).toBe(1);
  expect(await classroom.submit(student, clan("A2"))).toMatchObject({ status: "accepted" });
  expect(await instructor.get(sparring)).toMatchObject({ status: "running", rounds: [] });
});
