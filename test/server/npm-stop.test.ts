import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { createServer, type AddressInfo, type Socket } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { copyBlankDatabase, envOf, LAUNCHER, temporaryFolder } from "./index.ts";

/** In a process group of its own, so that nothing is left running. */
function npmStart(args: string[], servers: NodeJS.ProcessEnv = { DATABASE_URL: undefined, REDIS_URL: undefined }) {
  // With --ignore-scripts, npm leaves out `prestart`, which would build under the other tests' feet.
  const npm = spawn("npm", ["start", "--ignore-scripts", ...args], {
    env: { ...process.env, ...servers },
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const state = { output: "", hasAllEnded: false };
  npm.stdout.on("data", (text) => (state.output += text));
  // The output closes only when the last process that shares it has ended.
  const closed = once(npm, "close").then(() => (state.hasAllEnded = true));
  return Object.assign(state, {
    npm,
    async [Symbol.asyncDispose]() {
      if (!state.hasAllEnded) process.kill(-npm.pid!, "SIGKILL");
      await closed;
    },
  });
}

test("SIGTERM to `npm start` stops the server in good order", async () => {
  await using folder = await temporaryFolder();
  await copyBlankDatabase(folder.path);
  await using started = npmStart(["--", "--port", "0", "--data", folder.path]);
  await expect.poll(() => started.output).toContain("running at");
  expect(existsSync(join(folder.path, "socket"))).toBe(true);
  started.npm.kill("SIGTERM");
  await expect.poll(() => started.hasAllEnded).toBe(true);
  expect(existsSync(join(folder.path, "socket"))).toBe(false);
});

test("a command that a script sends to the background outlives npm", async () => {
  await using folder = await temporaryFolder();
  // A backup waits for a database that never answers, and the shell ends once it does so.
  await using database = createServer();
  await once(database.listen(0, "127.0.0.1"), "listening");
  const address = `127.0.0.1:${(database.address() as AddressInfo).port}`;
  const start = `node "${LAUNCHER}" backup copy.gz & until [ -e waiting ]; do sleep 0.05; done`;
  await writeFile(join(folder.path, "package.json"), JSON.stringify({ scripts: { start } }));
  await using started = npmStart(
    ["--prefix", folder.path],
    envOf({ databaseUrl: `postgres://me@${address}/x`, redisUrl: `redis://${address}` }),
  );
  const [socket] = (await once(database, "connection")) as [Socket];
  socket.resume().on("error", () => {});
  await Promise.all([once(started.npm, "exit"), writeFile(join(folder.path, "waiting"), "")]);
  await sleep(500);
  expect(started.hasAllEnded).toBe(false);
});
