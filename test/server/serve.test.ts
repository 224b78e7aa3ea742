import { mkdir, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import {
  Caller,
  Classroom,
  formOf,
  freshLocation,
  PASSWORD,
  run,
  setUpInstructor,
  startServer,
  temporaryFolder,
} from "./index.ts";
import { clan, leaky } from "./support/clans.ts";

const CLANS = {
  steady: clan("Steady"),
  twin: clan("Steady", { size: 30 }),
  gambler: clan("Gambler \u001b[31m\0", {
    size: 50,
    decide: "return me.clanId === other.clanId ? 0 : Math.random() * 30;",
  }),
  leaky: leaky("Leaky"),
};
const SETTINGS = { hitPoints: [100, 1000, 10_000], repeat: 3 };

const cleanUp = new AsyncDisposableStack();
const location = cleanUp.use(await freshLocation());
const { path: folder } = cleanUp.use(await temporaryFolder());
const clanFolders = Object.keys(CLANS).map((name) => join(folder, name));
let server: Awaited<ReturnType<typeof startServer>>;
let classroom: Classroom;

async function restart() {
  server = cleanUp.use(await startServer(location));
  Object.assign(classroom, { instructor: new Caller(server.url, classroom.instructor.token) });
}

async function onCommandLine(seed: string) {
  const flags = ["--seed", seed, "--hit-points", SETTINGS.hitPoints.join(), "--repeat", `${SETTINGS.repeat}`, "--json"];
  const { rounds, standings } = JSON.parse((await run(["evaluate", ...clanFolders, ...flags])).stdout);
  expect(rounds).toHaveLength(9);
  return { seed, rounds, standings };
}

beforeAll(async () => {
  for (const [name, { bytes }] of Object.entries(CLANS)) {
    await mkdir(join(folder, name));
    await writeFile(join(folder, name, "index.ts"), bytes);
  }
  server = cleanUp.use(await startServer(location));
  classroom = await Classroom.open(await setUpInstructor(server), SETTINGS);
  await classroom.enrol(clanFolders);
});
afterAll(() => cleanUp.disposeAsync());

test("uploaded clans give the rounds and standings that the command line gives", async () => {
  const { status, seed, rounds, standings } = await classroom.evaluate({ seed: "same everywhere" });
  expect(status).toBe("done");
  expect({ seed, rounds, standings }).toEqual(await onCommandLine("same everywhere"));
  expect(rounds.flatMap((round) => round.faults)).not.toEqual([]);
  expect((await classroom.instructor.get(`${classroom.path}/leaderboard`)).standings).toEqual(standings);
});

test("a Ctrl-C that arrives twice stops it cleanly, and the evaluation goes on after a restart", async () => {
  const evaluation = await classroom.start({ seed: "interrupted" });
  await expect.poll(async () => (await classroom.instructor.get(evaluation)).status, { interval: 5 }).toBe("running");
  server.child.kill("SIGINT");
  await new Promise((resolve) => setTimeout(resolve, 5));
  expect(await server.stop("SIGINT")).toMatchObject({ status: 0, stderr: "" });

  await restart();
  expect(server.setupToken).toBeUndefined();
  expect(await classroom.instructor.settled(evaluation)).toMatchObject(await onCommandLine("interrupted"));
});

test("what was acknowledged survives kill -9", async () => {
  const { id } = await classroom.instructor.post("/courses", { name: "Written last" });
  await server.stop("SIGKILL");
  await restart();
  expect((await classroom.instructor.get("/courses"))[0]).toMatchObject({ id, name: "Written last" });
});

test("a student joins, submits, switches back and reads the leaderboard from the command line", async () => {
  const env = { CLANMELEE_CONFIG: join(folder, "config") };
  const login = ["login", server.url, "--email", "ada@example.edu"];
  expect(await run(["leaderboard"], env)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("clanmelee login"),
  });

  const joined = await run([...login, "--code", classroom.course.joinCode, "--name", "Ada"], env, `${PASSWORD}\n`);
  expect(joined).toMatchObject({ status: 0, stderr: "" });
  expect((await stat(join(env.CLANMELEE_CONFIG, "login.json"))).mode & 0o777).toBe(0o600);
  expect((await run(login, env, "not the password")).stderr).toContain("The email or the password is wrong");

  const first = await run(["submit", join(folder, "steady")], env);
  expect(first.stdout).toMatch(/Received as version 1 .*sha256 +[\da-f]{64}.*Version 1 is accepted, and entered/s);
  const second = await run(["submit", join(folder, "leaky"), "--tournament", "melee"], env);
  expect(second.status).toBe(1);
  expect(second.stdout).toMatch(/checks worse than version 1.*clanmelee submit --switch-to 1/s);
  expect(second.stdout).not.toContain("\0");
  expect((await run(["submit", "--switch-to", "1"], env)).stdout).toContain("Version 1 is accepted, and entered");

  const { standings } = await classroom.instructor.get(`${classroom.path}/leaderboard`);
  expect(JSON.parse((await run(["leaderboard", "--json"], env)).stdout).standings).toEqual(standings);
  expect((await run(["leaderboard"], env)).stdout).toContain("Steady (2)");
});

test("the command line tells a student that a final waits to be published", async () => {
  const room = await Classroom.open(classroom.instructor, { hitPoints: [100], repeat: 1 });
  const [{ student }] = await room.enrol([CLANS.steady, CLANS.twin]);
  await room.evaluate({ final: true });
  await writeFile(join(folder, "login.json"), JSON.stringify({ url: student.url, token: student.token }));
  expect((await run(["leaderboard"], { CLANMELEE_CONFIG: folder })).stdout).toContain("The final has been played");
});

test("a student logs in from the command line with an invitation or a join link", async () => {
  const { instructor, course } = await Classroom.open(classroom.instructor);
  const path = `/courses/${course.id}`;
  await instructor.post(`${path}/roster`, formOf({ fileName: "a.csv", bytes: Buffer.from("Name,Login\nCy,cy") }));
  const [{ link }] = await instructor.get(`${path}/invitations`);
  const env = { CLANMELEE_CONFIG: join(folder, "links") };
  expect((await run(["login", link], env, PASSWORD)).stdout).toMatch(/Cy is invited to Design Patterns.* as cy\./s);
  await run(
    ["login", `${server.url}/join?code=${course.joinCode}`, "--name", "Di", "--email", "di@example.edu"],
    env,
    PASSWORD,
  );
  expect(await instructor.get(`${path}/roster`)).toMatchObject([{ name: "Cy", claimed: true }]);
  expect(await instructor.get(`${path}/members`)).toContainEqual(expect.objectContaining({ name: "Di" }));
});
