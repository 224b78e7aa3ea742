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
import type { Lab, Scene } from "./lab.ts";
import { survive, until, type Findings, type Scenario } from "./scenario.ts";
import { fillDisk } from "./small-disk.ts";

/** Longer than a job's three attempts. */
const OUTAGE_MS = 4000;

/** As if the network had gone: connections stay open, and nothing answers. */
async function freeze({ pid }: Service): Promise<Disposable> {
  process.kill(pid, "SIGSTOP");
  const children = (await descendantsOf(pid)).map((child) => child.pid);
  for (const child of children) process.kill(child, "SIGSTOP");
  return { [Symbol.dispose]: () => [...children, pid].forEach((frozen) => process.kill(frozen, "SIGCONT")) };
}

async function whileRefused({ answers, upload }: Scene): Promise<void> {
  // Its failure is the run's, which waits for every upload.
  upload().catch(() => {});
  await until("the API answers 503", () => answers.refusals.length > 0);
  await sleep(OUTAGE_MS);
}

/** Without Redis, work is still accepted. */
async function whileAccepted({ answers, upload }: Scene): Promise<void> {
  await upload();
  await sleep(OUTAGE_MS);
  assert.deepEqual(answers.refusals, []);
}

/** It comes back with a snapshot that is out of date. */
const restartRedis = (lab: Lab): Promise<Findings> =>
  survive(lab, async (scene) => {
    const redis = lab.deployment.redis!;
    {
      using client = connectTo(redis);
      await client.save();
    }
    await sleep(lab.random.below(300));
    await redis.stop("SIGKILL");
    await whileAccepted(scene);
    await redis.start();
  });

const emptyRedis = (lab: Lab): Promise<Findings> =>
  survive(lab, async () => {
    using client = connectTo(lab.deployment.redis!);
    await client.flushall();
    await client.script("FLUSH");
  });

const freezeRedis = (lab: Lab): Promise<Findings> =>
  survive(lab, async (scene) => {
    using _frozen = await freeze(lab.deployment.redis!);
    await whileAccepted(scene);
  });

const restartPostgres = (lab: Lab): Promise<Findings> =>
  survive(lab, async (scene) => {
    const postgres = lab.deployment.postgres!;
    // An orderly shutdown, or one like a crash.
    await postgres.stop(lab.random.below(2) ? "SIGINT" : "SIGQUIT");
    await whileRefused(scene);
    await postgres.start();
  });

const freezePostgres = (lab: Lab): Promise<Findings> =>
  survive(lab, async (scene) => {
    using _frozen = await freeze(lab.deployment.postgres!);
    await whileRefused(scene);
  });

/** The next write then needs a new file for the write-ahead log, and PostgreSQL panics if it gets none. */
async function finishLogFile({ postgres, folder }: Deployment): Promise<void> {
  const connection = postgres?.url ?? { host: join(folder, "data", "socket"), user: "postgres" };
  const client = await new Client(connection).on("error", () => {}).connect();
  await client.query("SELECT pg_switch_wal()").finally(() => client.end());
}

/** Files have room to spare, so uploads go on until some are refused. */
async function fillUp(lab: Lab): Promise<Findings> {
  const classroom = await Classroom.open(lab.classroom.instructor);
  const student = await classroom.join();
  const path = `${classroom.path}/submissions`;
  const kept: string[] = [];
  const findings = await survive(lab, async () => {
    {
      await using _filler = await fillDisk(lab.deployment.folder);
      // It fails if the database has panicked already.
      if (lab.random.below(2)) await finishLogFile(lab.deployment).catch(() => {});
      const size = lab.random.below(2) ? 20_000 : 9_000_000;
      for (let refusals = 0; refusals < 8;) {
        const response = await student.send("POST", path, formOf({ fileName: "a.zip", bytes: randomBytes(size) }));
        const answer = (await response.json()) as Receipt;
        if (response.ok) kept.push(answer.id);
        else assert.equal(response.status, 503, JSON.stringify(answer));
        if (!response.ok) await sleep(OUTAGE_MS / 8).then(() => refusals++);
      }
    }
    // PostgreSQL gives up when its log cannot be written, and its operator starts it again.
    const { postgres } = lab.deployment;
    await sleep(1000);
    if (postgres && !postgres.isRunning) await postgres.start();
  });
  const stored = new Set((await student.get<Receipt[]>(path)).map(({ id }) => id));
  assert.deepEqual(
    kept.filter((id) => !stored.has(id)),
    [],
  );
  return findings;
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
