import { once } from "node:events";
import { Agent, get, type IncomingMessage } from "node:http";
import { finished } from "node:stream/promises";
import type { EvaluationView } from "@clanmelee/client";
import { formatCount } from "@clanmelee/engine/wording";
import { Caller } from "../../test/server/index.ts";
import { requireDone } from "../support/commands.ts";
import { inMs, inSeconds, percentile, timed } from "../support/figures.ts";
import { report } from "../support/tables.ts";
import { USUAL_CLASS, type Installation } from "./installation.ts";
import { changesTo } from "./page.ts";

const READERS = 100;
const VIEWERS = 500;
const WARM_UP_MS = 1000;
const READ_FOR_MS = 5000;

/** Each asks again as soon as it has its answer. `fetch` would cost more than the server does. */
async function requestInLoop(readers: Caller[], path: string, forMs: number): Promise<number[]> {
  const agent = new Agent({ keepAlive: true });
  const times: number[] = [];
  const end = performance.now() + forMs;
  const read = async ({ url, token }: Caller): Promise<void> => {
    const headers = { authorization: `Bearer ${token}`, "accept-encoding": "gzip, br" };
    for (let started = performance.now(); started < end; started = performance.now()) {
      const [response] = (await once(get(`${url}/api${path}`, { agent, headers }), "response")) as [IncomingMessage];
      if (response.statusCode !== 200) throw new Error(`The leaderboard answered ${response.statusCode}.`);
      await finished(response.resume());
      times.push(performance.now() - started);
    }
  };
  await Promise.all(readers.map(read)).finally(() => agent.destroy());
  return times;
}

export async function leaderboard(installation: Installation): Promise<void> {
  const { classroom, students } = await installation.enrol(installation.scaled(USUAL_CLASS), { repeat: 50 });
  const readers = [
    ...students,
    ...(await installation.admit(classroom, Math.max(0, installation.scaled(READERS) - students.length))),
  ];
  const path = `${classroom.path}/leaderboard`;
  const measure = async (when: string): Promise<void> => {
    await requestInLoop(readers, path, WARM_UP_MS);
    const before = await installation.apiCpuMs();
    const times = await requestInLoop(readers, path, READ_FOR_MS);
    const cpuMs = ((await installation.apiCpuMs()) - before) / times.length;
    const rate = formatCount(Math.round(times.length / (READ_FOR_MS / 1000)));
    const figures = `${rate} a second, p99 ${inMs(percentile(times, 0.99))}, ${cpuMs.toFixed(3)} ms of CPU each`;
    report(`${readers.length} readers, ${when}`, figures);
  };

  await measure("idle");
  const evaluation = await classroom.start();
  await measure("during an evaluation");
  await installation.instructor.post(`${evaluation}/cancel`);
}

/** The evaluation's status at each of a page's reads. */
async function watch(viewer: Caller, path: string, fetchTimes: number[]): Promise<string[]> {
  const statuses: string[] = [];
  for await (const _change of changesTo(viewer, path)) {
    const [ms, { status }] = await timed(() => viewer.get<EvaluationView>(path));
    fetchTimes.push(ms);
    statuses.push(status);
    if (status !== "queued" && status !== "running") break;
  }
  return statuses;
}

export async function viewers(installation: Installation): Promise<void> {
  const { deployment } = installation;
  if (deployment.setUp === "servers") await deployment.addApi();
  const { classroom, students } = await installation.enrol(installation.scaled(USUAL_CLASS));
  const crowd = Array.from({ length: installation.scaled(VIEWERS) }, (_, index) => {
    return new Caller(deployment.apis[index % deployment.apis.length]!.url, students[index % students.length]!.token);
  });

  const path = await classroom.start({ seed: installation.seed });
  const fetchTimes: number[] = [];
  const [ms, streams] = await timed(() => Promise.all(crowd.map((viewer) => watch(viewer, path, fetchTimes))));
  requireDone(await installation.instructor.get(path));
  const stayed = streams.filter((statuses) => statuses[0] !== "done" && statuses.at(-1) === "done");
  report("Viewers who stayed to the end", `${stayed.length} of ${crowd.length}`, `on ${deployment.apis.length} API`);
  report("The evaluation took", inSeconds(ms));
  report("Fewest events that one got", String(Math.min(...streams.map(({ length }) => length))));
  report("Fetching the evaluation, median", inMs(percentile(fetchTimes, 0.5)));
}
