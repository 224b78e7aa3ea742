import { spawn } from "node:child_process";
import { once } from "node:events";
import { MEGABYTE } from "@clanmelee/engine/units";
import { expect, onTestFinished, test } from "vitest";
import { processStartedBy, supervise } from "./supervise.ts";

async function run(script) {
  const child = await processStartedBy(async () => spawn(process.execPath, ["-e", script]));
  onTestFinished(() => void child.kill("SIGKILL"));
  return supervise(child, { cpuMs: 300, memoryBytes: 200 * MEGABYTE }, once(child.stdout, "data").then(String));
}

test("a process that computes for too long is over its allowance", async () => {
  await expect(run("for (;;);")).rejects.toMatchObject({ resource: "time" });
});

test("a process that only waits, as on a busy machine, is not", async () => {
  expect(await run("setTimeout(() => process.stdout.write('done'), 700); process.stdin.resume();")).toBe("done");
});

test("processes that start together are told apart", async () => {
  const start = (name) => processStartedBy(async () => spawn(process.execPath, ["-e", await name]));
  const children = await Promise.all([start("1"), start("2")]);
  expect(children.map((child) => child.spawnargs.at(-1))).toEqual(["1", "2"]);
});
