import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { ListedEvaluation } from "@clanmelee/client";
import { sumOf } from "@clanmelee/engine";
import pMap from "p-map";
import { Client } from "pg";
import type { Classroom, EndedEvaluation } from "../../test/server/index.ts";
import type { Deployment } from "../../test/support/deployment.ts";
import { connectTo } from "../../test/support/services.ts";
import { describeMelee, requireDone } from "../support/commands.ts";
import { inKb, inMs, inSeconds, medianOf, timed } from "../support/figures.ts";
import { report } from "../support/tables.ts";
import { USUAL_CLASS, type Installation } from "./installation.ts";

const LARGE_CLASS = 240;
const EVALUATIONS = 200;

/** It asks the list, because a large evaluation's own answer takes CPU time from the rounds. */
async function timeEvaluation(classroom: Classroom, seed: string): Promise<[ms: number, EndedEvaluation]> {
  const { instructor } = classroom;
  const [ms, path] = await timed(async () => {
    const started = await classroom.start({ seed });
    while (!(await instructor.get<ListedEvaluation[]>(`${classroom.path}/evaluations?limit=1`))[0]!.endedAt)
      await sleep(100);
    return started;
  });
  const evaluation = await instructor.get<EndedEvaluation>(path);
  requireDone(evaluation);
  return [ms, evaluation];
}

export async function largeClass(installation: Installation, repeat: number | undefined): Promise<void> {
  const clans = installation.scaled(LARGE_CLASS);
  const { classroom } = await installation.enrol(clans, repeat ? { repeat } : {});
  const [ms, { rounds }] = await timeEvaluation(classroom, installation.seed);
  const faults = rounds.flatMap((round) => round.faults).length;
  report(`${clans} clans, ${rounds.length} rounds`, describeMelee({ ms, rounds }), `${faults} faults`);
}

/** The site's first worker plays one round at a time. */
export async function twoWorkers(installation: Installation): Promise<void> {
  const { classroom } = await installation.enrol(installation.scaled(USUAL_CLASS));
  const before = await installation.databaseCpuMs();
  const [oneMs, { rounds }] = await timeEvaluation(classroom, installation.seed);
  const databaseMs = (await installation.databaseCpuMs()) - before;
  await installation.deployment.addWorker(["--jobs", "1"]);
  const [twoMs] = await timeEvaluation(classroom, installation.seed);
  report("One worker of one core", inSeconds(oneMs));
  report("Two workers of one core each", `${inSeconds(twoMs)}, ${(oneMs / twoMs).toFixed(2)} times faster`);
  report("CPU time of PostgreSQL, for each round", inMs(databaseMs / rounds.length));
}

async function describeQueue({ redis, folder }: Deployment): Promise<string> {
  if (redis) {
    using client = connectTo(redis);
    const keys = await client.keys("*");
    const sizes = await Promise.all(keys.map(async (key) => (await client.memory("USAGE", key)) ?? 0));
    return `${keys.length} keys, ${inKb(sumOf(sizes, (size) => size))}`;
  }
  const client = await new Client({ host: join(folder, "data", "socket"), user: "postgres" }).connect();
  const { rows } = await client
    .query<{ count: string; bytes: string }>(
      `SELECT (SELECT count(*) FROM bullmq.job) + (SELECT count(*) FROM bullmq.event) AS count,
        sum(pg_total_relation_size(oid))::bigint AS bytes
      FROM pg_class WHERE relnamespace = 'bullmq'::regnamespace AND relkind = 'r'`,
    )
    .finally(() => client.end());
  return `${rows[0]!.count} rows, ${inKb(Number(rows[0]!.bytes))}`;
}

/** Small evaluations, one after the other. It looks at the platform after a quarter of them, and at the end. */
export async function term(installation: Installation): Promise<void> {
  const { classroom } = await installation.enrol(3, { hitPoints: [1000], repeat: 4 });
  const timeOf = async (path: string): Promise<string> => {
    // The leaderboard is not to come from its cache, which any write empties.
    const write = (): Promise<unknown> => installation.instructor.call("PATCH", classroom.path, {});
    return inMs(
      await medianOf(21, async () => (await write().then(() => timed(() => installation.instructor.get(path))))[0]),
    );
  };
  const quarter = Math.ceil(installation.scaled(EVALUATIONS) / 4);
  for (let done = 1; done <= 4 * quarter; done++) {
    const evaluation = await classroom.evaluate();
    requireDone(evaluation);
    if (done !== quarter && done !== 4 * quarter) continue;
    const after = `After ${done}:`;
    report(`${after} memory of each process`, `${(await installation.megabytes()).map(Math.round).join(" + ")} MB`);
    const paths = [`${classroom.path}/leaderboard`, `/evaluations/${evaluation.id}`, `${classroom.path}/evaluations`];
    report(`${after} leaderboard, evaluation, list`, ...(await pMap(paths, timeOf, { concurrency: 1 })));
    report(`${after} the queue`, await describeQueue(installation.deployment));
  }
}
