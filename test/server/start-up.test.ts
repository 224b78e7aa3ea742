import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, test } from "vitest";
import { copyBlankDatabase, run, startServer, temporaryFolder } from "./index.ts";

const refusal = (text: string) => ({ status: 2, stderr: expect.stringContaining(text) });

/** Listens on a free port, and hangs up on whoever connects. */
async function occupyPort() {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(server, { port: (server.address() as AddressInfo).port });
}

test("a data folder, however long its path, serves one process at a time, and a port in use is named", async () => {
  await using folder = await temporaryFolder();
  const dataFolder = join(folder.path, "a long name ".repeat(12));
  await copyBlankDatabase(dataFolder, "without tables");
  await using server = await startServer({ dataFolder });
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d*$/);
  expect(await run(["serve", "--data", dataFolder, "--port", "0"])).toMatchObject(
    refusal("Another clanmelee is using"),
  );
  expect(await (await fetch(`${server.url}/api/setup`)).json()).toEqual({ needed: true });
  await server.stop();

  await using other = await occupyPort();
  expect(await run(["serve", "--data", dataFolder, "--port", `${other.port}`])).toMatchObject(
    refusal(`Port ${other.port} is in use`),
  );
});

test("a data folder that cannot be made is named", async () => {
  await using folder = await temporaryFolder();
  await writeFile(join(folder.path, "file"), "");
  expect(await run(["serve", "--data", join(folder.path, "file")])).toMatchObject(refusal("Cannot keep data in"));
});

test("a database that is out of reach is named, without its password", async () => {
  await using other = await occupyPort();
  const address = `127.0.0.1:${other.port}`;
  const ending = await run(["worker"], {
    DATABASE_URL: `postgres://me:hunter2@${address}/x`,
    REDIS_URL: `redis://${address}`,
  });
  expect(ending).toMatchObject(refusal("Cannot use PostgreSQL"));
  expect(ending.stderr).not.toContain("hunter2");
});

test("a worker without servers says what it needs", async () => {
  expect(await run(["worker"])).toMatchObject(refusal("Set DATABASE_URL and REDIS_URL"));
});
