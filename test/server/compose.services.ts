// No Docker engine is needed: the script that starts each of compose.yaml's workers runs here as it does there.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import type { Servers } from "@clanmelee/store";
import { expect, test } from "vitest";
import { envOf, freshLocation, launching, temporaryFolder } from "./index.ts";

test("a second worker on one machine is refused until each has its share of the memory", async () => {
  await using parts = new AsyncDisposableStack();
  const servers = parts.use(await freshLocation()) as Servers;
  const { path: cwd } = parts.use(await temporaryFolder());
  async function startWorker(WORKER_MEMORY: string) {
    const command = [resolve("deploy/compose-worker.sh"), process.execPath, ...launching("worker", "--jobs", "1")];
    const child = spawn("sh", command, { cwd, env: { ...process.env, ...envOf(servers), WORKER_MEMORY } });
    const ended = once(child, "close");
    const stop = async () => {
      child.kill("SIGTERM");
      return (await ended)[0];
    };
    parts.defer(stop);
    const [said] = await Promise.race([once(child.stdout, "data"), once(child.stderr, "data")]);
    return { said: String(said), ended, stop };
  }

  const first = await startWorker("0");
  expect(first.said).toContain("ready");
  const second = await startWorker("0");
  expect(second.said).toContain("WORKER_MEMORY=4g");
  expect(await second.ended).toEqual([2, null]);

  expect(await first.stop()).toBe(0);
  for (const { said } of await Promise.all([startWorker("2g"), startWorker("2g")])) expect(said).toContain("ready");
});
