// Processes that are killed or stopped, and work that is cancelled or keeps failing.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { EvaluationView } from "@clanmelee/client";
import { sumOf } from "@clanmelee/engine";
import pidusage from "pidusage";
import { Caller, Classroom, formOf, type EndedEvaluation } from "../../test/server/index.ts";
import { clan } from "../../test/server/support/clans.ts";
import { descendantsOf, type Program, type SetUp } from "../../test/support/deployment.ts";
import { connectTo } from "../../test/support/services.ts";
import type { Harness } from "./harness.ts";
import { measureRecovery, until, within, type Measurements, type Scenario } from "./scenario.ts";

const EXIT_WITHIN_MS = 10_000;
const CANCEL_WITHIN_MS = 2000;
/** More than the watchdogs of idle processes use in a second. */
const IDLE_CPU_MS = 60;

async function roundProcessesOf({ pid }: Program): Promise<number[]> {
  return (await descendantsOf(pid)).filter(({ command }) => command.includes("round-process")).map((it) => it.pid);
}

function killIfThere(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ESRCH") throw error;
  }
}

const kill = (setUp: SetUp, victim: "api" | "worker"): Scenario => ({
  setUp,
  isQuick: true,
  run: (harness) =>
    measureRecovery(harness, async ({ responses }) => {
      responses.mayBeCutOff = victim === "api";
      await harness.deployment[victim].process.stop("SIGKILL");
      await harness.deployment[victim].start();
    }),
});

const killRound = (harness: Harness): Promise<Measurements> =>
  measureRecovery(harness, async () => {
    const children = await roundProcessesOf(harness.deployment.worker);
    process.kill(children[harness.random.below(children.length)]!, "SIGKILL");
  });

async function terminate(harness: Harness): Promise<Measurements> {
  const { worker, redis, setUp } = harness.deployment;
  let exitMs = 0;
  const measurements = await measureRecovery(harness, async ({ responses }) => {
    responses.mayBeCutOff = setUp === "embedded";
    const started = performance.now();
    const { status, stderr } = await worker.process.stop("SIGTERM");
    exitMs = within(EXIT_WITHIN_MS, performance.now() - started, "Exiting");
    assert.equal(status, 0, stderr);
    if (redis) {
      using client = connectTo(redis);
      assert.deepEqual(await client.keys("*:active"), [], "Jobs were not handed back.");
    }
    await worker.start();
  });
  return { "exit after": exitMs, ...measurements };
}

/** The CPU time that the present round processes have used. */
async function cpuMsOfRounds(worker: Program): Promise<number> {
  const pids = await roundProcessesOf(worker);
  const usages = await Promise.all(pids.map((pid) => pidusage(pid).catch(() => undefined)));
  return sumOf(usages, (usage) => usage?.ctime ?? 0);
}

async function cancel(harness: Harness): Promise<Measurements> {
  const { instructor } = harness.classroom;
  const classroom = await Classroom.open(instructor, { hitPoints: [10_000], repeat: 1 });
  await classroom.enrol([clan("A", { size: 1000 }), clan("B", { size: 900 })]);
  await instructor.call("PATCH", classroom.path, { settings: { hitPoints: [50_000_000], repeat: 2000 } });
  const path = await classroom.start();
  await until("it runs", async () => (await instructor.get<EvaluationView>(path)).status === "running");
  await sleep(500 + harness.random.below(1000));
  const busy = await roundProcessesOf(harness.deployment.worker);
  assert.notDeepEqual(busy, []);

  const started = performance.now();
  await instructor.post(`${path}/cancel`);
  let [lastBusy, seen] = [started, Infinity];
  await until("the cores stay free", async () => {
    const used = await cpuMsOfRounds(harness.deployment.worker);
    if (Math.abs(used - seen) > IDLE_CPU_MS) [lastBusy, seen] = [performance.now(), used];
    return performance.now() - lastBusy > 1000;
  });
  const freeMs = within(CANCEL_WITHIN_MS, lastBusy - started, "Freeing the cores");
  const next = performance.now();
  harness.assertMatchesBaseline(await instructor.settled(`/evaluations/${(await harness.start()).id}`));
  return { "cores free after": freeMs, "next evaluation done after": performance.now() - next };
}

async function failRound(harness: Harness): Promise<Measurements> {
  const { instructor } = harness.classroom;
  const killRounds = async (): Promise<void> =>
    (await roundProcessesOf(harness.deployment.worker)).forEach(killIfThere);
  await killRounds();
  const path = `/evaluations/${(await harness.start()).id}`;
  let evaluation: EndedEvaluation | undefined;
  const ending = instructor.settled<EndedEvaluation>(path).then((ended) => (evaluation = ended));
  const failedMs = await until("it ends", () => killRounds().then(() => evaluation !== undefined));
  const { status, failure, rounds } = await ending;
  assert.equal(status, "failed");
  assert.match(failure!, /^Round \d+ could not be played.*SIGKILL/);
  assert.deepEqual(
    rounds.flatMap(({ faults }) => faults),
    [],
  );
  const { id } = await instructor.post<{ id: string }>(`${path}/rerun`);
  harness.assertMatchesBaseline(await instructor.settled(`/evaluations/${id}`));
  return { "failed after": failedMs };
}

/** The same requests at the same moment, through two API processes. */
async function doubleClick({ deployment, classroom }: Harness): Promise<Measurements> {
  if (deployment.apis.length === 1) await deployment.addApi();
  const own = await Classroom.open(classroom.instructor, { hitPoints: [100_000], repeat: 10 });
  const click = async ({ token }: Caller, path: string, body?: object): Promise<string> => {
    const callers = [...deployment.apis, ...deployment.apis].map(({ url }) => new Caller(url, token));
    const answers = await Promise.all(callers.map((caller) => caller.post<{ id: string }>(path, body)));
    assert.equal(new Set(answers.map(({ id }) => id)).size, 1, `${path} did its work more than once.`);
    return answers[0]!.id;
  };
  for (const name of ["A", "B"]) {
    const student = await own.join();
    await student.settled(`/submissions/${await click(student, `${own.path}/submissions`, formOf(clan(name)))}`);
  }
  const { instructor } = own;
  // Only an evaluation that is under way can be repeated, so no worker may finish it between two clicks.
  const evaluate = async (path: string, body?: object): Promise<string> => {
    await deployment.worker.process.stop();
    const evaluation = `/evaluations/${await click(instructor, path, body)}`;
    await deployment.worker.start();
    await instructor.settled(evaluation);
    return evaluation;
  };
  const first = await evaluate(`${own.path}/evaluations`, {});
  await evaluate(`${first}/rerun`);
  // A second final is refused.
  await Promise.allSettled([1, 2, 3].map(() => own.start({ final: true })));
  assert.equal((await instructor.get<unknown[]>(`${own.path}/evaluations`)).length, 3);
  await instructor.settled(
    `/evaluations/${(await instructor.get<{ id: string }[]>(`${own.path}/evaluations`))[0]!.id}`,
  );
  return {};
}

export const processScenarios: Record<string, Scenario> = {
  "kill-server": kill("embedded", "api"),
  "kill-api": kill("servers", "api"),
  "kill-worker": kill("servers", "worker"),
  "kill-round": { setUp: "embedded", isQuick: true, run: killRound },
  "sigterm-server": { setUp: "embedded", run: terminate },
  "sigterm-worker": { setUp: "servers", isQuick: true, run: terminate },
  cancel: { setUp: "embedded", isQuick: true, run: cancel },
  "failing-round": { setUp: "embedded", run: failRound },
  "double-click": { setUp: "servers", isQuick: true, run: doubleClick },
};
