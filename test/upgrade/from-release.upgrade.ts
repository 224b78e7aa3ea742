import { mkdtempDisposable, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Caller } from "../server/support/caller.ts";
import { clan } from "../server/support/clans.ts";
import { envOf, LAUNCHER } from "../support/processes.ts";
import { startPostgres, startRedis } from "../support/services.ts";
import type { Exchange } from "./answers.ts";
import { compare } from "./compare.ts";
import { Installation } from "./installation.ts";
import { passwordOf } from "./people.ts";
import { importReleased, RELEASED_LAUNCHER } from "./release.ts";
import { makeReleasedData, readReleasedAnswers, type ReleasedData } from "./released-data.ts";
import { STATED_CHANGES } from "./stated-changes.ts";
import { handIn, playFurtherSeeds } from "./tournaments.ts";

const running = new AsyncDisposableStack();
afterAll(() => running.disposeAsync());

let folder: string;
let servers: NodeJS.ProcessEnv;
let old: ReleasedData;
let exchanges: Exchange[];
const upgraded = new Map<string, { current: Installation; url: string }>();

/** A saved login holds the server's address, which only one of the three can keep. */
const AT_THE_OLD_ADDRESS = "from a data folder";

const WAYS: Record<string, () => Promise<Installation>> = {
  [AT_THE_OLD_ADDRESS]: async () => new Installation(LAUNCHER, { CLANMELEE_DATA: old.dataFolder }),
  async "from a backup"() {
    const current = new Installation(LAUNCHER, { CLANMELEE_DATA: join(folder, "restored") });
    await current.run(["restore", old.backup]);
    return current;
  },
  async "on PostgreSQL"() {
    // The release creates the tables, so that the current version migrates them where they are.
    await new Installation(RELEASED_LAUNCHER, servers).run(["restore", old.backup]);
    return new Installation(LAUNCHER, servers);
  },
};

async function startServices(): Promise<void> {
  // A folder of their own, since it is given to the user that they run as.
  const { path } = running.use(await mkdtempDisposable(join(tmpdir(), "clanmelee-services-")));
  const postgres = running.use(await startPostgres(path));
  const redis = running.use(await startRedis(path));
  servers = envOf({ databaseUrl: postgres.url, redisUrl: redis.url });
}

async function upgrade(way: string): Promise<void> {
  const current = await WAYS[way]!();
  const { url } = running.use(await current.serve(way === AT_THE_OLD_ADDRESS ? new URL(old.url).port : "0"));
  upgraded.set(way, { current, url });
}

beforeAll(async () => {
  folder = running.use(await mkdtempDisposable(join(tmpdir(), "clanmelee-upgrade-"))).path;
  await startServices();
  old = await makeReleasedData(folder);
  const work = [readReleasedAnswers(old), ...Object.keys(WAYS).map(upgrade)] as const;
  // If one fails, the others must not start a server after the clean-up.
  await Promise.allSettled(work);
  [exchanges] = await Promise.all(work);
});

const releasedAnswer = (path: string) =>
  exchanges.find((one) => one.who === "grace" && one.path === `/api${path}`)!.answer.body;

test("every GET route of the release is asked, and has answered someone", () => {
  const { paths } = exchanges.find(({ route }) => route === "/api/openapi.json")!.answer.body;
  const answered = new Set(exchanges.flatMap(({ route, answer }) => (answer.status === 200 ? route : [])));
  expect([...answered].toSorted()).toEqual(
    Object.keys(paths)
      .filter((path) => paths[path].get)
      .toSorted(),
  );
});

test.each(STATED_CHANGES)("the changelog says: $changelog", async ({ changelog }) => {
  expect((await readFile("CHANGELOG.md", "utf8")).replaceAll(/\s+/g, " ")).toContain(changelog);
});

test.each(["final", "practice"] as const)("the release's export of a %s verifies", async (kind) => {
  const file = join(folder, `${kind}.json`);
  await writeFile(file, JSON.stringify(releasedAnswer(`/evaluations/${old.published[kind]}/export`)));
  await new Installation(LAUNCHER).run(["verify", file]);
});

describe.concurrent.each(Object.keys(WAYS))("%s", (way) => {
  const inOrder = { concurrent: false };
  let current: Installation;
  let url: string;
  const as = (name: string) => old.courses.people.as(name, url);

  beforeAll(() => void ({ current, url } = upgraded.get(way)!));

  test("the interrupted evaluation ends as it would have", inOrder, async () => {
    const path = `/evaluations/${old.interrupted}`;
    const { status, endedAt, standings } = await as("grace").settled(path);
    expect({ status, standings }).toMatchObject({ status: "done", standings: releasedAnswer(path).standings });
    expect(Date.parse(endedAt)).toBeGreaterThan(old.stoppedAt);
  });

  // The tests after this one change the data.
  test("everyone gets the answers that the release gave", inOrder, async () => {
    expect((await compare(url, exchanges, old.interrupted)).join("\n")).toBe("");
  });

  test("everyone logs in with their password", inOrder, async () => {
    for (const [name, { id, login }] of Object.entries(old.courses.people.accounts)) {
      for (const email of name === "ada" ? [login, "alovelace"] : [login]) {
        const { token } = await new Caller(url).post("/login", { email, password: passwordOf(name) });
        expect(await new Caller(url, token).get("/me")).toMatchObject({ id });
      }
    }
  });

  test("an invitation leads to the entry's work and marks, once", inOrder, async () => {
    const { id, invitation } = old.courses.entries.eve!;
    const accept = () => new Caller(url).post("/invitation", { token: invitation, password: passwordOf("eve") });
    const eve = new Caller(url, (await accept()).token);
    const { submission, overall } = releasedAnswer(`${old.published.path}/grades/${id}`);
    expect((await eve.get(`${old.published.path}/my-grade`)).grade).toMatchObject({ submission, overall });
    await expect(accept()).rejects.toThrow(/^404/);
  });

  test("a reset link sets a password, and ends the old login", inOrder, async () => {
    const password = "a newer password";
    await new Caller(url).post("/reset", { token: old.published.resetToken, password });
    await new Caller(url).post("/login", { email: "hana@example.edu", password });
    await expect(as("hana").get("/me")).rejects.toThrow(/^401/);
  });

  test("the next version of a linked student follows those of both sides", inOrder, async () => {
    const student = `${old.published.path}/students/${old.courses.people.idOf("dev")}`;
    expect(await handIn(as("alan"), student, clan("Devils"))).toMatchObject({ version: 4, entered: true });
  });

  test("a mark changes beside the old ones, and is the newest in the audit log", inOrder, async () => {
    const { people, first } = old.courses;
    const { path } = old.published;
    const before = releasedAnswer(`${path}/grades/${people.idOf("ada")}`);
    await as("alan").call("PATCH", `${path}/grades/${people.idOf("ada")}`, { tests: 10, reason: "Found the tests" });
    const { grade } = await as("ada").get(`${path}/my-grade`);
    expect(grade).toMatchObject({
      tests: 10,
      design: before.design,
      comment: before.comment,
      total: before.total + 10,
    });
    const { entries } = await as("grace").get(`/courses/${first.id}/audit?studentId=${people.idOf("ada")}`);
    expect(entries[0].summary).toContain("Found the tests");
  });

  test("a further seed is none that has been played, also for the final that was set aside", inOrder, async () => {
    await playFurtherSeeds(as("grace"), old.published.path, 1);
    // No route shows these seeds, but a backup holds each once for every time that it was played.
    const file = join(folder, `${way}.gz`);
    await current.run(["backup", file]);
    const text = gunzipSync(await readFile(file)).toString();
    const { deriveSeed } = await importReleased("packages/engine/src/index.ts");
    const played = [0, 1].map((index) => deriveSeed(releasedAnswer(old.published.path).finalSeed, "luck", index));
    expect(played.map((seed) => text.split(seed).length - 1)).toEqual([1, 1]);
  });

  if (way !== AT_THE_OLD_ADDRESS) return;

  test("the release's starter submits with the login that it saved before", inOrder, async () => {
    await old.starter.on("laptop").run(["submit", old.starter.project, "--tournament", "Winter"]);
    expect(await as("bob").get(`${old.open}/submissions`)).toMatchObject([{ version: 1, status: "accepted" }]);
  });

  test("the release's starter logs in, submits, and shows the leaderboard", inOrder, async () => {
    const command = old.starter.on("desktop");
    await command.run(["login", url, "--email", "ada@example.edu"], passwordOf("ada"));
    await command.run(["submit", old.starter.project, "--tournament", "Winter"]);
    expect(await as("ada").get(`${old.open}/submissions`)).toContainEqual(
      expect.objectContaining({ version: 2, entered: true }),
    );
    expect(await command.run(["leaderboard", "--tournament", "Autumn"])).toContain("Adders");
  });
});
