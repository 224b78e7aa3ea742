import { afterAll, expect, test, vi } from "vitest";
import { Caller, Classroom, freshLocation, PASSWORD, run, setUpInstructor, startServer } from "./index.ts";
import { clan, SMALL } from "./support/clans.ts";

vi.stubEnv("LOG_LEVEL", "trace");
const cleanUp = new AsyncDisposableStack();
afterAll(() => cleanUp.disposeAsync());
const server = cleanUp.use(await startServer(cleanUp.use(await freshLocation()), ["--metrics-port", "0"]));
const metricsUrl = /metrics are at (\S+)/.exec(await server.printed(/metrics are at/))![1];

const instructor = await setUpInstructor(server);
const classroom = await Classroom.open(instructor, SMALL);
await classroom.enrol([clan("A"), clan("B", { size: 30 })]);
await classroom.evaluate();
const { token } = await instructor.call("PUT", `${classroom.path}/public-link`);
const secrets = [token, server.setupToken, instructor.token, classroom.course.joinCode, PASSWORD];
for (const secret of secrets) {
  for (const path of ["/api/public/", "/api/public/%zz", "/setup?token=", "/join/", "/assets/", "/api/nothing/"]) {
    await (await fetch(server.url + path + secret)).arrayBuffer();
  }
}

test("metrics count requests and work, name no secret, and are on a loopback port of their own", async () => {
  expect(metricsUrl).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const text = await (await fetch(metricsUrl)).text();
  expect(text.split("\n")).toEqual(
    expect.arrayContaining([
      'clanmelee_request_seconds_count{method="GET",route="/api/public/:token",status="200"} 1',
      'clanmelee_job_seconds_count{kind="check",outcome="done"} 2',
      'clanmelee_job_seconds_count{kind="round",outcome="done"} 4',
      'clanmelee_jobs_pending{kind="round"} 0',
      'clanmelee_dependency_up{dependency="queue"} 1',
    ]),
  );
  for (const secret of secrets) expect(text).not.toContain(secret);
  expect(await (await fetch(`${server.url}/metrics`)).text()).not.toContain("clanmelee_");
});

test("both ports say that the server is ready", async () => {
  for (const url of [server.url, metricsUrl]) {
    expect(await new Caller(new URL(url).origin).get("/../readyz")).toEqual({ database: true, queue: true });
  }
});

test("even the fullest log is JSON that names routes and no secret, and believes no unnamed proxy", async () => {
  await instructor.send("GET", "/me", undefined, { "x-forwarded-for": "192.0.2.7" });
  const { stderr } = await server.stop();
  const entries = stderr
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(entries).toContainEqual(expect.objectContaining({ level: "info", route: "/api/public/:token", status: 200 }));
  expect(entries).toContainEqual(expect.objectContaining({ route: "/api/me", ip: "127.0.0.1" }));
  for (const secret of secrets) expect(stderr).not.toContain(secret);
});

test.each([
  [["--public-url", "melee.example.edu"], {}, "such as https://melee.example.edu"],
  [[], { CLANMELEE_PUBLIC_URL: "https://example.edu/melee" }, "CLANMELEE_PUBLIC_URL"],
  [["--trust-proxy", "true"], {}, "Give the proxy's address"],
  [["--trust-proxy", "loopback,10.0.0.0/33"], {}, "Give the proxy's address"],
  [["--host", ""], {}, "It is empty"],
  [[], { CLANMELEE_METRICS_PORT: "70000" }, "from 1 to 65535"],
])("the setting %j %j is refused", async (flags, env, message) => {
  expect(await run(["serve", ...flags], env)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
