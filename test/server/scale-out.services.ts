import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { openStore, type Servers } from "@clanmelee/store";
import { Redis } from "ioredis";
import { expect, test } from "vitest";
import { Clanmelee, Classroom, envOf, freshLocation, setUpInstructor } from "./index.ts";
import { clan, SMALL } from "./support/clans.ts";
import { log, openPlatform } from "./support/platform.ts";

test("several processes can start on an empty database at once", async () => {
  await using location = await freshLocation();
  await using stores = new AsyncDisposableStack();
  const opened = await Promise.all([1, 2, 3, 4].map(async () => stores.use(await openStore(location, log))));
  expect(await opened[0].db.installation.count()).toBe(1);
});

test("a database that a newer version has changed is refused", async () => {
  await using location = await freshLocation();
  await using store = await openStore(location, log);
  await store.db.$executeRaw`INSERT INTO migrations (name, run_on) VALUES ('99990101000000000_future', now())`;
  await expect(openStore(location, log)).rejects.toThrow("A newer clanmelee has changed this database");
});

test("a Redis that is out of reach is named", async () => {
  await using location = await freshLocation();
  await using silent = createServer((socket) => socket.destroy());
  await once(silent.listen(0, "127.0.0.1"), "listening");
  const redisUrl = `redis://127.0.0.1:${(silent.address() as AddressInfo).port}`;
  await expect(openStore({ ...location, redisUrl }, log)).rejects.toThrow("Cannot use Redis");
});

test("`clanmelee worker` does an API's work, also after Redis has lost it", async () => {
  await using cleanUp = new AsyncDisposableStack();
  const platform = cleanUp.adopt(await openPlatform(), (it) => it.close());
  const servers = platform.location as Servers;
  const startWorker = () => cleanUp.use(new Clanmelee(["worker", "--jobs", "1"], envOf(servers)));

  const first = startWorker();
  const classroom = await Classroom.open(await setUpInstructor(platform), SMALL);
  await classroom.enrol([clan("A"), clan("B", { size: 30 })]);
  const { rounds } = await classroom.evaluate({ seed: "lost" });
  expect(await first.stop()).toMatchObject({ status: 0, stderr: "" });

  const path = await classroom.start({ seed: "lost" });
  await expect.poll(() => platform.store.rounds.size()).toBe(4);
  const redis = cleanUp.adopt(new Redis(servers.redisUrl), (it) => it.disconnect());
  const { queuePrefix } = await platform.store.db.installation.findFirstOrThrow();
  await redis.del(await redis.keys(`*${queuePrefix}*`));
  expect(await platform.store.rounds.size()).toBe(0);

  startWorker();
  startWorker();
  expect(await classroom.instructor.settled(path)).toMatchObject({ status: "done", rounds });
});
