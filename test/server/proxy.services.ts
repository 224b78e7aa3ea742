// An API behind nginx with TLS, set up by the file that the manual gives, and a worker beside it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, readFile, writeFile } from "node:fs/promises";
import { get } from "node:https";
import { delimiter, join } from "node:path";
import { setDefaultCACertificates } from "node:tls";
import type { Servers } from "@clanmelee/store";
import { afterAll, expect, test, vi } from "vitest";
import { makeCertificate } from "../support/certificate.ts";
import { freePort } from "../support/services.ts";
import {
  Caller,
  Clanmelee,
  Classroom,
  envOf,
  formOf,
  freshLocation,
  PASSWORD,
  setUpInstructor,
  startServer,
  temporaryFolder,
} from "./index.ts";
import { clan, SMALL } from "./support/clans.ts";
import { listen } from "./support/events.ts";

const cleanUp = new AsyncDisposableStack();
afterAll(() => cleanUp.disposeAsync());
const url = `https://127.0.0.1:${await freePort()}`;

async function startNginx(upstream: string) {
  const { path: cwd } = cleanUp.use(await temporaryFolder());
  // Its workers give up root.
  await chmod(cwd, 0o755);
  setDefaultCACertificates([await readFile(makeCertificate(cwd, "IP:127.0.0.1").file, "utf8")]);

  const site = (await readFile("deploy/nginx.conf", "utf8"))
    .replace("listen 443", `listen ${new URL(url).host}`)
    .replace("http://127.0.0.1:3000", upstream)
    .replaceAll("/etc/ssl/melee", cwd);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  await writeFile(join(cwd, "conf"), `daemon off; pid pid; events {} http { ${scratch.join(" ")}\n${site} }`);
  const env = { PATH: `${process.env.PATH}${delimiter}/usr/sbin` };
  const nginx = spawn("nginx", ["-p", cwd, "-c", "conf", "-e", "stderr"], { env, stdio: "inherit" });
  const closed = once(nginx, "close");
  cleanUp.defer(async () => {
    nginx.kill();
    await closed;
  });
  await Promise.race([closed, vi.waitFor(() => fetch(`${url}/healthz`), 30_000)]);
}

vi.stubEnv("LOG_LEVEL", "info");
const servers = cleanUp.use(await freshLocation()) as Servers;
const server = cleanUp.use(
  await startServer(servers, ["--no-worker", "--public-url", url, "--trust-proxy", "127.0.0.1"]),
);
await startNginx(server.url);
const instructor = await setUpInstructor({ url, setupToken: server.setupToken });
const classroom = await Classroom.open(instructor, SMALL);
const startWorker = () => new Clanmelee(["worker", "--jobs", "1", "--metrics-port", "0"], envOf(servers));

test("the set-up link has the public address", async () => {
  expect(await server.printed(/token=/)).toContain(`${url}/setup?token=`);
});

test("the cookie is for TLS only, and writes are taken from the public address only", async () => {
  const login = await new Caller(url).send("POST", "/login", { email: "grace@example.edu", password: PASSWORD });
  expect(login.headers.get("set-cookie")).toMatch(/; HttpOnly;.* Secure/);
  const cookie = login.headers.get("set-cookie")!.split(";")[0];
  const statusOf = async (via: string, origin: string) =>
    (await new Caller(via).send("POST", "/courses", { name: "More" }, { cookie, origin })).status;
  expect(await statusOf(url, url)).toBeLessThan(300);
  expect(await statusOf(url, "https://other.example.edu")).toBe(403);
  // As through a proxy that does not pass the host on.
  expect(await statusOf(server.url, url)).toBeLessThan(300);
});

test("large uploads and live events pass, and a separate worker does the work and counts it", async () => {
  {
    await using worker = startWorker();
    await classroom.enrol([clan("A"), clan("B", { size: 30, extra: `// ${"long ".repeat(300_000)}` })]);
    const metricsUrl = /metrics are at (\S+)/.exec(await worker.printed(/is ready/))![1];
    expect(await (await fetch(metricsUrl)).text()).toContain('seconds_count{kind="check",outcome="done"} 2');
  }
  const tooLarge = formOf({ fileName: "clan.zip", bytes: Buffer.alloc(11e6) });
  await expect((await classroom.join()).post(`${classroom.path}/submissions`, tooLarge)).rejects.toThrow(/413 .*MB/);

  const stream = await listen(instructor, await classroom.start());
  await expect.poll(stream.events, { timeout: 30_000 }).toMatchObject([{ status: "queued" }]);
  await using _worker = startWorker();
  await stream.ended;
  expect(stream.events().at(-1)).toMatchObject({ status: "done", roundsPlayed: 4 });
});

test("a caller is known by the address that the proxy saw", async () => {
  const headers = { "x-forwarded-for": "192.0.2.7" };
  const [response] = await once(get(`${url}/readyz`, { localAddress: "127.0.0.2", headers }), "response");
  await once(response.resume(), "end");
  expect((await server.stop()).stderr).toMatch(/"route":"\/readyz","status":200,.*"ip":"127\.0\.0\.2"/);
});
