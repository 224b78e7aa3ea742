import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer, type AddressInfo, type Server, type Socket } from "node:net";
import { pipeline } from "node:stream";
import { createServer as createTlsServer, setDefaultCACertificates } from "node:tls";
import { openStore, readinessOf, type Servers } from "@clanmelee/store";
import { afterAll, expect, test, vi } from "vitest";
import { makeCertificate } from "../support/certificate.ts";
import { connectTo, freePort, startRedis, type Service } from "../support/services.ts";
import { Classroom, formOf, freshLocation, setUpInstructor, startServer, temporaryFolder } from "./index.ts";
import { clan, SMALL } from "./support/clans.ts";
import { log } from "./support/platform.ts";

const cleanUp = new AsyncDisposableStack();
afterAll(() => cleanUp.disposeAsync());
const { databaseUrl } = cleanUp.use(await freshLocation()) as Servers;
const PASSWORD = crypto.randomUUID();

/** They all have one password, so that one can stand in for another. */
async function addRedis(...flags: string[]): Promise<Service> {
  const { path } = cleanUp.use(await temporaryFolder());
  return cleanUp.adopt(await startRedis(path, flags, PASSWORD), (it) => it.stop("SIGKILL"));
}

function forward(socket: Socket, redis: Service): void {
  pipeline(socket, connect(Number(new URL(redis.url).port), "127.0.0.1"), socket, () => {});
}

async function listen(server: Server): Promise<number> {
  cleanUp.defer(() => void server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

async function demote(redis: Service): Promise<void> {
  using client = connectTo(redis);
  await client.replicaof("127.0.0.1", await freePort());
}

const FAILOVERS = {
  "becomes a replica": demote,
  "falls silent": (redis: Service) => void process.kill(redis.pid, "SIGSTOP"),
};

test.concurrent.for(Object.entries(FAILOVERS))(
  "when the primary %s, /readyz says so, and uploads are checked once its address leads to another",
  { timeout: 120_000 },
  async ([, fail], { expect }) => {
    let primary = await addRedis();
    // As with a host name that moves, only new connections reach the new primary.
    const port = await listen(createServer((socket) => forward(socket, primary)));
    await using location = await freshLocation();
    await using server = await startServer({ ...location, redisUrl: `redis://:${PASSWORD}@127.0.0.1:${port}` });
    const readiness = async () => (await fetch(`${server.url}/readyz`)).json();
    const classroom = await Classroom.open(await setUpInstructor(server), SMALL);
    const student = await classroom.join();
    expect(await readiness()).toEqual({ database: true, queue: true });

    await fail(primary);
    expect(await readiness()).toEqual({ database: true, queue: false });
    const { id } = await student.post(`${classroom.path}/submissions`, formOf(clan("Patient")));

    primary = await addRedis();
    expect(await student.settled(`/submissions/${id}`)).toMatchObject({ status: "accepted" });
    await expect.poll(readiness).toEqual({ database: true, queue: true });
  },
);

test("a queue that keeps failing does not flood the log", async () => {
  const redis = await addRedis();
  const warn = vi.fn();
  await using store = await openStore({ databaseUrl, redisUrl: redis.url }, Object.assign(log.child({}), { warn }));
  await demote(redis);
  for (let job = 0; job < 20; job++) await store.checks.enqueue([{ submissionId: `upload-${job}` }]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining("The queue of checks is out of reach")]]);
});

test("a replica, a cluster, a full Redis and a wrong password are refused with their remedies", async () => {
  const opening = (redisUrl: string) => expect(openStore({ databaseUrl, redisUrl }, log)).rejects;
  const replica = await addRedis();
  await demote(replica);
  await opening(replica.url).toThrow("Point REDIS_URL at the primary");
  await opening(replica.url.replace(PASSWORD, "wrong")).toThrow("Check the user and the password");
  await opening((await addRedis("--maxmemory", "1")).url).toThrow("Raise its maxmemory");

  const cluster = await addRedis("--cluster-enabled", "yes", "--cluster-port", await freePort());
  using client = connectTo(cluster);
  await client.call("CLUSTER", "ADDSLOTSRANGE", 0, 16_383);
  await opening(cluster.url).toThrow(/CROSSSLOT.*cluster mode turned off/);
});

test("rediss:// sends the server's name on every connection, and checks its certificate", async () => {
  const redis = await addRedis();
  const { file, keyFile } = makeCertificate(cleanUp.use(await temporaryFolder()).path, "DNS:localhost");
  const names: unknown[] = [];
  const port = await listen(
    createTlsServer({ cert: readFileSync(file), key: readFileSync(keyFile) }, (socket) => {
      names.push(socket.servername);
      forward(socket, redis);
    }),
  );
  const open = (host: string) => openStore({ databaseUrl, redisUrl: `rediss://:${PASSWORD}@${host}:${port}` }, log);
  await expect(open("localhost")).rejects.toThrow(/self-signed.*NODE_EXTRA_CA_CERTS/);
  setDefaultCACertificates([readFileSync(file, "utf8")]);
  await expect(open("127.0.0.1")).rejects.toThrow("a host name that its certificate lists");

  names.length = 0;
  await using store = await open("localhost");
  await using _consumer = store.checks.consume(1, () => Promise.resolve());
  expect(await readinessOf(store)).toEqual({ database: true, queue: true });
  await expect.poll(() => names.filter((name) => name === "localhost")).toHaveLength(3);
});
