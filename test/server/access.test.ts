import { buildApi } from "@clanmelee/api";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { supplies } from "../../apps/cli/src/server/supplies.ts";
import { Caller, Classroom, formOf, setUpInstructor } from "./index.ts";
import { clan, leaky, SMALL } from "./support/clans.ts";
import { log, openPlatform } from "./support/platform.ts";

const ROLES = ["nobody", "outsider", "classmate", "owner", "staff"] as const;
const IN = "admitted";

// The outsider is the instructor of another course. The staff member here may not create courses.
// prettier-ignore
const EXPECTED = {
  "GET /healthz":                               [IN,  IN,  IN,  IN,  IN],
  "GET /readyz":                                [IN,  IN,  IN,  IN,  IN],
  "GET /api/openapi.json":                      [IN,  IN,  IN,  IN,  IN],
  "POST /api/setup":                            [IN,  IN,  IN,  IN,  IN],
  "POST /api/login":                            [IN,  IN,  IN,  IN,  IN],
  "POST /api/join":                             [IN,  IN,  IN,  IN,  IN],
  "GET /api/session":                           [IN,  IN,  IN,  IN,  IN],
  "GET /api/me":                                [401, IN,  IN,  IN,  IN],
  "POST /api/me/password":                      [401, IN,  IN,  IN,  IN],
  "POST /api/course-creators":                  [401, IN,  403, 403, 403],
  "POST /api/courses":                          [401, IN,  403, 403, 403],
  "GET /api/courses":                           [401, IN,  IN,  IN,  IN],
  "GET /api/courses/{id}/members":              [401, 404, 403, 403, IN],
  "PUT /api/courses/{id}/members/{userId}":     [401, 404, 403, 403, IN],
  "POST /api/courses/{id}/tournaments":         [401, 404, 403, 403, IN],
  "GET /api/courses/{id}/tournaments":          [401, 404, IN,  IN,  IN],
  "GET /api/tournaments/{id}":                  [401, 404, IN,  IN,  IN],
  "GET /api/tournaments/{id}/submissions":      [401, 404, IN,  IN,  IN],
  "POST /api/tournaments/{id}/submissions":     [401, 404, IN,  IN,  403],
  "GET /api/submissions/{id}":                  [401, 404, 404, IN,  IN],
  "GET /api/submissions/{id}/file":             [401, 404, 404, IN,  IN],
  "POST /api/submissions/{id}/enter":           [401, 404, 404, IN,  403],
  "POST /api/tournaments/{id}/evaluations":     [401, 404, 403, 403, IN],
  "GET /api/tournaments/{id}/evaluations":      [401, 404, IN,  IN,  IN],
  "GET /api/tournaments/{id}/leaderboard":      [401, 404, IN,  IN,  IN],
  "GET /api/evaluations/{id}":                  [401, 404, IN,  IN,  IN],
  "GET /api/evaluations/{id}/rounds/{round}":   [401, 404, IN,  IN,  IN],
  "POST /api/evaluations/{id}/cancel":          [401, 404, 403, 403, IN],
  "GET /api/setup":                             [IN,  IN,  IN,  IN,  IN],
  "GET /api/games":                             [IN,  IN,  IN,  IN,  IN],
  "GET /api/games/{id}/starter.zip":            [IN,  IN,  IN,  IN,  IN],
  "GET /api/public/{token}":                    [IN,  IN,  IN,  IN,  IN],
  "GET /api/public/{token}/leaderboard":        [IN,  IN,  IN,  IN,  IN],
  "GET /api/public/{token}/evaluations/{id}":   [IN,  IN,  IN,  IN,  IN],
  "GET /api/public/{token}/evaluations/{id}/events": [IN,  IN,  IN,  IN,  IN],
  "GET /api/public/{token}/evaluations/{id}/rounds/{round}": [IN,  IN,  IN,  IN,  IN],
  "PATCH /api/tournaments/{id}":                [401, 404, 403, 403, IN],
  "PUT /api/tournaments/{id}/opponents":        [401, 404, 403, 403, IN],
  "GET /api/tournaments/{id}/students":         [401, 404, 403, 403, IN],
  "POST /api/evaluations/{id}/rerun":           [401, 404, 403, 403, IN],
  "PUT /api/tournaments/{id}/public-link":      [401, 404, 403, 403, IN],
  "DELETE /api/tournaments/{id}/public-link":   [401, 404, 403, 403, IN],
  "GET /api/evaluations/{id}/events":           [401, 404, IN,  IN,  IN],
  "GET /api/tournaments/{id}/sparrings":        [401, 404, IN,  IN,  IN],
  "GET /api/submissions/{id}/source":           [401, 404, 404, IN,  IN],
  "POST /api/submissions/{id}/spar":            [401, 404, 404, IN,  403],
  "GET /api/games/{id}/practice":               [IN,  IN,  IN,  IN,  IN],
  "GET /api/tournaments/{id}/live":             [401, 404, IN,  IN,  IN],
  "POST /api/tournaments/{id}/live/join":       [401, 404, IN,  IN,  IN],
  "GET /api/tournaments/{id}/live/puzzle":      [401, 404, IN,  IN,  IN],
  "PUT /api/tournaments/{id}/live/report":      [401, 404, IN,  IN,  IN],
  "GET /api/tournaments/{id}/live/ranking":     [401, 404, IN,  IN,  IN],
  "POST /api/logout":                           [401, IN,  IN,  IN,  IN],
};

const platform = await openPlatform();
let callers: Record<(typeof ROLES)[number], Caller>;
let classroom: Classroom;
let ids: Record<string, string>;

beforeAll(async () => {
  await using _worker = await platform.startWorker();
  const founder = await setUpInstructor(platform);
  classroom = await Classroom.open(founder, SMALL);
  const [owner, classmate] = await classroom.enrol([leaky("Leaky"), clan("Steady")]);
  const evaluation = await classroom.evaluate();

  const staff = await classroom.join();
  await founder.call("PUT", `/courses/${classroom.course.id}/members/${(await staff.get("/me")).id}`, {
    role: "instructor",
  });
  const outsider = await (await Classroom.open(founder)).join("outsider@example.edu");
  await founder.post("/course-creators", { email: "outsider@example.edu" });
  await Classroom.open(outsider);

  callers = { nobody: new Caller(platform.url), outsider, classmate: classmate.student, owner: owner.student, staff };
  ids = {
    courses: classroom.course.id,
    members: owner.submission.owner.id,
    tournaments: classroom.tournamentId,
    submissions: owner.submission.id,
    evaluations: evaluation.id,
    rounds: "3",
    games: "melee",
    public: (await founder.call("PUT", `${classroom.path}/public-link`)).token,
  };
});
afterAll(platform.close);

describe("what a bot wrote", () => {
  const round = () => `/evaluations/${ids.evaluations}/rounds/3`;

  test.each(["owner", "staff"] as const)("reaches its %s", async (role) => {
    const { faults, logs } = await callers[role].get(round());
    const message = expect.stringContaining("SECRET");
    expect(faults).toMatchObject([{ name: "Leaky", kind: "crash", message, file: "clan.ts", line: 8 }]);
    expect(logs).toEqual([{ name: "Leaky", text: message }]);
    expect((await callers[role].get(`/evaluations/${ids.evaluations}`)).rounds[2].faults).toEqual(faults);
  });

  test("does not reach a classmate, and nor does its owner's identity or the join code", async () => {
    expect((await callers.classmate.get(round())).faults).toEqual([
      { name: "Leaky", kind: "crash", turn: expect.any(Number) },
    ]);
    for (const [route, [, , classmate]] of Object.entries(EXPECTED)) {
      if (!route.startsWith("GET") || classmate !== IN) continue;
      // A public link shows no more to an owner who is logged in.
      const text = await (await request(route, callers[route.includes("/public/") ? "owner" : "classmate"])).text();
      for (const secret of [
        "SECRET",
        ids.members,
        ids.submissions,
        classroom.course.joinCode,
        ids.public,
        '"owner":"',
        "argon2",
      ]) {
        expect(text, route).not.toContain(secret);
      }
    }
  });
});

/** Bodies are left empty where that is invalid, so that those who are admitted change little. */
function request(route: string, caller: Caller) {
  const [method, template] = route.split(" ");
  const path = template.replaceAll(/(\w+)\/\{\w+\}/g, (_, kind) => `${kind}/${ids[kind]}`);
  const body = method === "GET" ? undefined : path.endsWith("/submissions") ? formOf(clan("Next")) : {};
  return caller.send(method, `/..${path}`, body);
}

test("the table lists every route", async () => {
  const { paths } = await callers.nobody.get("/openapi.json");
  const routes = Object.entries<object>(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(routes.toSorted()).toEqual(Object.keys(EXPECTED).toSorted());
});

test("an id that is malformed or unknown is not found", async () => {
  for (const id of ["1", "%00", crypto.randomUUID()]) {
    await expect(callers.staff.get(`/tournaments/${id}`)).rejects.toThrow("404");
  }
});

test.each(Object.entries(EXPECTED))("%s", async (route, expected) => {
  const outcomes = [];
  for (const role of ROLES) {
    const response = await request(route, callers[role]);
    const { status } = response;
    if (!response.ok) {
      expect(response.headers.get("content-type")).toContain("application/problem+json");
      expect(await response.json()).toMatchObject({ status, title: expect.any(String), detail: expect.any(String) });
    }
    outcomes.push(response.ok || status === 400 || status === 409 ? IN : status);
  }
  expect(outcomes).toEqual(expected);
});

test("a route that does not say who may call it cannot be added", async () => {
  await using api = await buildApi(platform.store, log, supplies);
  expect(() => api.get("/api/forgotten", () => "")).toThrow("GET /api/forgotten must say who may call it");
});
