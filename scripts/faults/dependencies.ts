// PostgreSQL, Redis and the disk fail under processes that keep running.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Receipt } from "@clanmelee/client";
import { Client } from "pg";
import { Classroom, formOf } from "../../test/server/index.ts";
import { descendantsOf, type Deployment } from "../../test/support/deployment.ts";
import { connectTo, type Service } from "../../test/support/services.ts";
import type { Harness, FaultContext } from "./harness.ts";
import { measureRecovery, until, type Measurements, type Scenario } from "./scenario.ts";
import { fillDisk } from "./small-disk.ts";

/** The outage outlasts a job's three attempts. */
const OUTAGE_MS = 4000;

/** Freezes a server as if the network had gone: connections stay open, and nothing answers. */
async function freeze({ pid }: Service): Promise<Disposable> {
  process.kill(pid, "SIGSTOP");
  const children = (await descendantsOf(pid)).map((child) => child.pid);
  for (const child of children) process.kill(child, "SIGSTOP");
  return { [Symbol.dispose]: () => [...children, pid].forEach((frozen) => process.kill(frozen, "SIGCONT")) };
}

async function whileRefused({ responses, upload }: FaultContext): Promise<void> {
  // Its failure is the run's, which waits for every upload.
  upload().catch(() => {});
  await until("the API answers 503", () => responses.refusals.length > 0);
  await sleep(OUTAGE_MS);
}

/** Without Redis, work is still accepted. */
async function whileAccepted({ responses, upload }: FaultContext): Promise<void> {
  await upload();
  await sleep(OUTAGE_MS);
  assert.deepEqual(responses.refusals, []);
}

/** It comes back with a snapshot that is out of date. */
const restartRedis = (harness: Harness): Promise<Measurements> =>
  measureRecovery(harness, async (context) => {
    const redis = harness.deployment.redis!;
    {
      using client = connectTo(redis);
      await client.save();
    }
    await sleep(harness.random.below(300));
    await redis.stop("SIGKILL");
    await whileAccepted(context);
    await redis.start();
  });

const emptyRedis = (harness: Harness): Promise<Measurements> =>
  measureRecovery(harness, async () => {
    using client = connectTo(harness.deployment.redis!);
    await client.flushall();
    await client.script("FLUSH");
  });

const freezeRedis = (harness: Harness): Promise<Measurements> =>
  measureRecovery(harness, async (context) => {
    using _frozen = await freeze(harness.deployment.redis!);
    await whileAccepted(context);
  });

const restartPostgres = (harness: Harness): Promise<Measurements> =>
  measureRecovery(harness, async (context) => {
    const postgres = harness.deployment.postgres!;
    // An orderly shutdown, or one like a crash.
    await postgres.stop(harness.random.below(2) ? "SIGINT" : "SIGQUIT");
    await whileRefused(context);
    await postgres.start();
  });

const freezePostgres = (harness: Harness): Promise<Measurements> =>
  measureRecovery(harness, async (context) => {
    using _frozen = await freeze(harness.deployment.postgres!);
    await whileRefused(context);
  });

/** The next write then needs a new file for the write-ahead log, and PostgreSQL panics if it gets none. */
async function finishLogFile({ postgres, folder }: Deployment): Promise<void> {
  const connection = postgres?.url ?? { host: join(folder, "data", "socket"), user: "postgres" };
  const client = await new Client(connection).on("error", () => {}).connect();
  await client.query("SELECT pg_switch_wal()").finally(() => client.end());
}

/** Files have room to spare, so uploads go on until some are refused. */
async function fillUp(harness: Harness): Promise<Measurements> {
  const classroom = await Classroom.open(harness.classroom.instructor);
  const student = await classroom.join();
  const path = `${classroom.path}/submissions`;
  const kept: string[] = [];
  const measurements = await measureRecovery(harness, async () => {
    {
      await using _filler = await fillDisk(harness.deployment.folder);
      // It fails if the database has panicked already.
      if (harness.random.below(2)) await finishLogFile(harness.deployment).catch(() => {});
      const size = harness.random.below(2) ? 20_000 : 9_000_000;
      for (let refusals = 0; refusals < 8;) {
        const response = await student.send("POST", path, formOf({ fileName: "a.zip", bytes: randomBytes(size) }));
        const answer = (await response.json()) as Receipt;
        if (response.ok) kept.push(answer.id);
        else assert.equal(response.status, 503, JSON.stringify(answer));
        if (!response.ok) await sleep(OUTAGE_MS / 8).then(() => refusals++);
      }
    }
    // PostgreSQL gives up when its log cannot be written, and its operator starts it again.
    const { postgres } = harness.deployment;
    await sleep(1000);
    if (postgres && !postgres.isRunning) await postgres.start();
  });
  const stored = new Set((await student.get<Receipt[]>(path)).map(({ id }) => id));
  assert.deepEqual(
    kept.filter((id) => !stored.has(id)),
    [],
  );
  return measurements;
}

export const dependencyScenarios: Record<string, Scenario> = {
  "redis-restarted": { setUp: "servers", run: restartRedis },
  "redis-emptied": { setUp: "servers", isQuick: true, run: emptyRedis },
  "redis-silent": { setUp: "servers", run: freezeRedis },
  "postgres-restarted": { setUp: "servers", isQuick: true, run: restartPostgres },
  "postgres-silent": { setUp: "servers", run: freezePostgres },
  "disk-full-embedded": { setUp: "embedded", hasSmallDisk: true, run: fillUp },
  "disk-full-postgres": { setUp: "servers", hasSmallDisk: true, run: fillUp },
};
