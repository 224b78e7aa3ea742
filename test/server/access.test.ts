import { buildApi } from "@clanmelee/api";
import { STAGES, type Stage } from "@clanmelee/grading";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { gameAssets } from "../../apps/cli/src/server/game-assets.ts";
import { Caller, Classroom, formOf, setUpInstructor } from "./index.ts";
import { clan, leaky, SMALL } from "./support/clans.ts";
import { log, openPlatform } from "./support/platform.ts";
import { takeSnapshot } from "./support/snapshot.ts";

// The outsider teaches another course, and may create courses. The stranger is a student of that course, and an
// administrator of the installation.
const ROLES = ["nobody", "outsider", "stranger", "classmate", "owner", "assistant", "instructor"] as const;
type Role = (typeof ROLES)[number];
const IN = "admitted";

// prettier-ignore
const [ANYONE, ACCOUNTS, ADMINISTRATORS, CREATORS, MEMBERS, STUDENTS, STAFF, INSTRUCTORS, OWNER, OWNER_AND_STAFF] = [
  [IN,  IN,  IN,  IN,  IN,  IN,  IN],
  [401, IN,  IN,  IN,  IN,  IN,  IN],
  [401, 403, IN,  403, 403, 403, 403],
  [401, IN,  403, 403, 403, 403, 403],
  [401, 404, 404, IN,  IN,  IN,  IN],
  [401, 404, 404, IN,  IN,  403, 403],
  [401, 404, 404, 403, 403, IN,  IN],
  [401, 404, 404, 403, 403, 403, IN],
  [401, 404, 404, 404, IN,  403, 403],
  [401, 404, 404, 404, IN,  IN,  IN],
];

interface Details {
  /** Where it is not all: the stages in which those who are admitted are served, and those for all but staff. */
  stages?: Stage[];
  unlessStaff?: Stage[];
  /** Otherwise it is empty. */
  body?: object;
  /** Where it differs from what the word before the parameter usually names. */
  ids?: Record<string, string>;
}

const AFTER_FINAL: Details = { stages: ["review", "published"] };
const BEFORE_FINAL: Details = { stages: ["open", "closed"] };
// The evaluation that is asked for is a practice, until there is a final.
const RESULTS: Details = { unlessStaff: ["open", "closed", "published"] };

/** Every route needs a line here. */
// prettier-ignore
const ROUTES: Record<string, [outcomes: (number | string)[], details?: Details]> = {
  "GET /healthz":                                 [ANYONE],
  "GET /readyz":                                  [ANYONE],
  "GET /api/openapi.json":                        [ANYONE],
  "GET /api/setup":                               [ANYONE],
  "POST /api/setup":                              [ANYONE],
  "POST /api/login":                              [ANYONE],
  "POST /api/logout":                             [ACCOUNTS],
  "POST /api/join":                               [ANYONE],
  "POST /api/invitation":                         [ANYONE],
  "POST /api/invitation/preview":                 [ANYONE],
  "POST /api/reset":                              [ANYONE],
  "POST /api/reset/preview":                      [ANYONE],
  "GET /api/events":                              [ANYONE],
  "GET /api/session":                             [ANYONE],
  "GET /api/me":                                  [ACCOUNTS],
  "PATCH /api/me":                                [ACCOUNTS],
  "POST /api/me/password":                        [ACCOUNTS],

  "GET /api/games":                               [ANYONE],
  "GET /api/games/{id}/starter.zip":              [ANYONE],
  "GET /api/games/{id}/open-run":                 [ACCOUNTS],
  "POST /api/games/{id}/runs":                    [ACCOUNTS],
  "POST /api/games/{id}/high-scores":             [ACCOUNTS],
  "GET /api/games/{id}/high-scores":              [ACCOUNTS],
  "GET /api/games/{id}/practice":                 [ANYONE],

  "GET /api/accounts":                            [ADMINISTRATORS],
  "PATCH /api/accounts/{id}":                     [ADMINISTRATORS],
  "POST /api/accounts/{id}/reset":                [ADMINISTRATORS],
  "POST /api/course-creators":                    [CREATORS],
  "POST /api/courses":                            [CREATORS],
  "GET /api/courses":                             [ACCOUNTS],
  "GET /api/courses/{id}/members":                [STAFF],
  "GET /api/courses/{id}/removed-members":        [INSTRUCTORS],
  "POST /api/courses/{id}/members/{userId}/readmit": [INSTRUCTORS],
  "GET /api/courses/{id}/headcount":              [STAFF],
  "PUT /api/courses/{id}/members/{userId}":       [INSTRUCTORS],
  "DELETE /api/courses/{id}/members/{userId}":    [INSTRUCTORS],
  "GET /api/courses/{id}/members/{userId}/link":   [STAFF],
  "POST /api/courses/{id}/members/{userId}/link":  [STAFF],
  "DELETE /api/courses/{id}/members/{userId}/link": [STAFF],
  "POST /api/courses/{id}/members/{userId}/reset": [STAFF],
  "POST /api/courses/{id}/join-code":             [STAFF],
  "DELETE /api/courses/{id}/join-code":           [STAFF],
  "GET /api/courses/{id}/roster":                 [STAFF],
  "POST /api/courses/{id}/roster":                [STAFF],
  "POST /api/courses/{id}/roster/preview":        [STAFF],
  "GET /api/courses/{id}/invitations":            [STAFF],
  "GET /api/courses/{id}/invitations.csv":        [STAFF],
  "GET /api/courses/{id}/audit":                  [STAFF],

  "POST /api/courses/{id}/tournaments":           [STAFF],
  "GET /api/courses/{id}/tournaments":            [MEMBERS],
  "GET /api/tournaments/{id}":                    [MEMBERS],
  "PATCH /api/tournaments/{id}":                  [STAFF, { ...BEFORE_FINAL, body: { settings: { repeat: 3 } } }],
  "PUT /api/tournaments/{id}/opponents":          [STAFF, { ...BEFORE_FINAL, body: { examples: ["ants"] } }],
  "POST /api/tournaments/{id}/publish":           [INSTRUCTORS, { stages: ["review"] }],
  "POST /api/tournaments/{id}/reopen":            [INSTRUCTORS, { stages: ["review"] }],
  "GET /api/tournaments/{id}/extensions":         [STAFF],
  "PUT /api/tournaments/{id}/students/{userId}/extension":    [STAFF, { body: { until: "2999-01-01T00:00:00Z" } }],
  "DELETE /api/tournaments/{id}/students/{userId}/extension": [STAFF],

  "GET /api/tournaments/{id}/students":           [STAFF],
  "GET /api/tournaments/{id}/checks":             [STAFF],
  "POST /api/tournaments/{id}/students/{userId}/submissions": [STAFF, { body: formOf(clan("Next")) }],
  "GET /api/tournaments/{id}/submissions":        [MEMBERS],
  "POST /api/tournaments/{id}/submissions":       [STUDENTS, { stages: ["open"], body: formOf(clan("Next")) }],
  "GET /api/submissions/{id}":                    [OWNER_AND_STAFF],
  "GET /api/submissions/{id}/file":               [OWNER_AND_STAFF],
  "GET /api/submissions/{id}/source":             [OWNER_AND_STAFF],
  "POST /api/submissions/{id}/enter":             [OWNER_AND_STAFF, { unlessStaff: ["open"] }],
  "POST /api/submissions/{id}/spar":              [OWNER],
  "GET /api/tournaments/{id}/sparrings":          [MEMBERS],

  "POST /api/tournaments/{id}/evaluations":       [STAFF, { stages: ["open"] }],
  "GET /api/tournaments/{id}/evaluations":        [MEMBERS],
  "GET /api/tournaments/{id}/leaderboard":        [MEMBERS],
  "GET /api/evaluations/{id}":                    [MEMBERS, RESULTS],
  "GET /api/evaluations/{id}/rounds/{round}":     [MEMBERS, RESULTS],
  "GET /api/evaluations/{id}/events":             [MEMBERS, RESULTS],
  "POST /api/evaluations/{id}/cancel":            [STAFF],
  "POST /api/evaluations/{id}/rerun":             [STAFF, { stages: ["open", "review", "published"] }],
  "GET /api/evaluations/{id}/export":             [STAFF, { stages: ["open", "closed", "published"] }],
  "GET /api/tournaments/{id}/rehearsal":          [STAFF],
  "POST /api/tournaments/{id}/rehearsal":         [STAFF, BEFORE_FINAL],
  "GET /api/tournaments/{id}/late-work":          [STAFF],
  "POST /api/tournaments/{id}/late-work":         [STAFF, AFTER_FINAL],
  "GET /api/tournaments/{id}/luck":               [MEMBERS, { ...AFTER_FINAL, unlessStaff: ["published"] }],
  "POST /api/tournaments/{id}/luck":              [STAFF, AFTER_FINAL],
  "DELETE /api/tournaments/{id}/luck":            [STAFF],

  "GET /api/tournaments/{id}/grades":             [STAFF],
  "GET /api/tournaments/{id}/grades/{userId}":    [STAFF],
  "PATCH /api/tournaments/{id}/grades/{userId}":  [STAFF, { body: { design: 1, reason: "Read again" } }],
  "PATCH /api/tournaments/{id}/weights":          [INSTRUCTORS],
  "PUT /api/tournaments/{id}/published-marks":    [INSTRUCTORS, AFTER_FINAL],
  "DELETE /api/tournaments/{id}/published-marks": [INSTRUCTORS],
  "GET /api/tournaments/{id}/my-grade":           [STUDENTS],
  "GET /api/tournaments/{id}/grades.csv":         [STAFF],
  "POST /api/tournaments/{id}/gradebook":         [STAFF],
  "POST /api/tournaments/{id}/gradebook/preview": [STAFF],
  "GET /api/tournaments/{id}/submissions.zip":    [STAFF],
  "GET /api/submissions/{id}/work":               [STAFF],
  "GET /api/submissions/{id}/work/file":          [STAFF],

  "PUT /api/tournaments/{id}/public-link":        [STAFF],
  "DELETE /api/tournaments/{id}/public-link":     [STAFF],
  "GET /api/public/{token}":                      [ANYONE],
  "GET /api/public/{token}/leaderboard":          [ANYONE],
  "GET /api/public/{token}/evaluations/{id}":                [ANYONE, { stages: RESULTS.unlessStaff }],
  "GET /api/public/{token}/evaluations/{id}/events":         [ANYONE, { stages: RESULTS.unlessStaff }],
  "GET /api/public/{token}/evaluations/{id}/rounds/{round}": [ANYONE, { stages: RESULTS.unlessStaff }],

  "GET /api/tournaments/{id}/live":               [MEMBERS],
  "POST /api/tournaments/{id}/live/join":         [MEMBERS],
  "GET /api/tournaments/{id}/live/puzzle":        [MEMBERS],
  "PUT /api/tournaments/{id}/live/report":        [MEMBERS],
  "POST /api/tournaments/{id}/live/answers":      [MEMBERS],
  "POST /api/tournaments/{id}/live/end":          [STAFF],
  "GET /api/tournaments/{id}/live/ranking":       [MEMBERS],
};

const platform = await openPlatform();
const { db } = platform.store;
const nobody = new Caller(platform.url);
const served = Object.entries<object>((await nobody.get("/openapi.json")).paths).flatMap(([path, methods]) =>
  Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
);
let callers: Record<Role, Caller>;
let classroom: Classroom;
/** What a parameter is filled with, by the word before it. */
let ids: Record<string, string>;
let finalSeed: string;

beforeAll(async () => {
  await using _worker = await platform.startWorker();
  const founder = await setUpInstructor(platform);
  classroom = await Classroom.open(founder, SMALL);
  const [owner, classmate] = await classroom.enrol([leaky("Leaky"), clan("Steady")]);
  const evaluation = await classroom.evaluate();

  const appoint = async (role: string) => {
    const member = await classroom.join();
    await founder.call("PUT", `/courses/${classroom.course.id}/members/${(await member.get("/me")).id}`, { role });
    return member;
  };
  const outsider = await (await Classroom.open(founder)).join("outsider@example.edu");
  await founder.post("/course-creators", { email: "outsider@example.edu" });

  callers = {
    nobody,
    outsider,
    stranger: await (await Classroom.open(outsider)).join(),
    classmate: classmate.student,
    owner: owner.student,
    assistant: await appoint("assistant"),
    instructor: await appoint("instructor"),
  };
  await founder.call("PATCH", `/accounts/${(await callers.stranger.get("/me")).id}`, { isAdministrator: true });
  ids = {
    accounts: owner.submission.owner.id,
    courses: classroom.course.id,
    members: owner.submission.owner.id,
    grades: owner.submission.owner.id,
    students: owner.submission.owner.id,
    tournaments: classroom.tournamentId,
    submissions: owner.submission.id,
    evaluations: evaluation.id,
    rounds: "3",
    games: "melee",
    public: (await founder.call("PUT", `${classroom.path}/public-link`)).token,
  };
  ({ finalSeed } = await db.tournament.findUniqueOrThrow({ where: { id: classroom.tournamentId } }));
});
afterAll(platform.close);

const ENTER: Record<Stage, () => Promise<unknown>> = {
  open: () => callers.instructor.call("PATCH", classroom.path, { deadline: "2998-01-01T00:00:00Z" }),
  closed: () => callers.instructor.call("PATCH", classroom.path, { deadline: "2020-01-01T00:00:00Z" }),
  async review() {
    await using _worker = await platform.startWorker();
    ids.evaluations = (await classroom.evaluate({ final: true })).id;
    await callers.instructor.call("PUT", `${classroom.path}/published-marks`);
  },
  published: () => callers.instructor.post(`${classroom.path}/publish`),
};

function addressOf(route: string, own?: Details["ids"]): [method: string, path: string] {
  const [method, template] = route.split(" ");
  const path = template.replaceAll(/([\w-]+)\/\{[\w*]+\}/g, (_, word) => `${word}/${own?.[word] ?? ids[word]}`);
  return [method, `/..${path}`];
}

function request(route: string, caller: Caller, { body = {}, ids: own }: Details) {
  const [method, path] = addressOf(route, own);
  return caller.send(method, path, method === "GET" ? undefined : body);
}

/** Whoever is told that the request itself is wrong, or comes at a wrong moment within the stage, was admitted. */
function outcomeOf(response: Response, text: string): number | string {
  if (response.ok) return IN;
  expect(response.headers.get("content-type")).toContain("application/problem+json");
  const { status, title, detail, stage } = JSON.parse(text);
  expect([status, title, detail]).toEqual([response.status, expect.any(String), expect.any(String)]);
  if (stage) expect(detail).toMatch(new RegExp(`^The tournament is (in )?${stage}\\. .`));
  return stage ?? ([400, 409, 415].includes(status) ? IN : status);
}

function secretsFrom(role: Role, route: string, stage: Stage): string[] {
  // A public link shows no more to those who are logged in.
  const isOutside = ROLES.indexOf(role) < ROLES.indexOf("owner") || route.includes("/public/");
  const ofOwner = ["SECRET", ids.submissions, ...(route.includes("/api/accounts") ? [] : [ids.members])];
  const ofStaff = [classroom.course.joinCode, ids.public, '"owner":"'];
  return [
    "argon2",
    ...(stage === "published" || route.endsWith("}/publish") ? [] : [finalSeed]),
    ...(isOutside ? ofOwner : []),
    ...(isOutside || role === "owner" ? ofStaff : []),
  ];
}

test("the table lists no route that is gone", () => {
  expect(served).toEqual(expect.arrayContaining(Object.keys(ROUTES)));
});

describe.each(STAGES)("in the stage %s", (stage) => {
  let restore: () => Promise<unknown>;
  beforeAll(async () => {
    await ENTER[stage]();
    expect((await callers.owner.get(classroom.path)).stage).toBe(stage);
    restore = await takeSnapshot(db);
  });

  test.each(served)("%s", async (route) => {
    expect(ROUTES[route], "Add this route to the table").toBeDefined();
    const [admission, details = {}] = ROUTES[route];
    const outcomes: Record<string, number | string> = {};
    const expected: typeof outcomes = {};
    for (const [index, role] of ROLES.entries()) {
      const isStaff = role === "assistant" || role === "instructor";
      const stages: readonly Stage[] = (isStaff ? undefined : details.unlessStaff) ?? details.stages ?? STAGES;
      expected[role] = admission[index] === IN && !stages.includes(stage) ? stage : admission[index];

      const response = await request(route, callers[role], details);
      const text = await response.text();
      if (response.ok && !route.startsWith("GET")) await restore();
      outcomes[role] = outcomeOf(response, text);
      for (const secret of secretsFrom(role, route, stage)) expect(text, role).not.toContain(secret);
    }
    expect(outcomes).toEqual(expected);
  });
});

test.each(served.filter((route) => route.includes("/api/")))(
  "%s refuses a field that it does not know",
  async (route) => {
    const [admission] = ROUTES[route];
    const caller = callers[ROLES[admission.lastIndexOf(IN)]];
    const [method, path] = addressOf(route);
    const asked = [[`${path}?deadLine=1`, undefined], ...(method === "GET" ? [] : [[path, { deadLine: 1 }]])] as const;
    for (const [address, body] of asked) {
      const response = await caller.send(method, address, body);
      // A body that is missing is refused first.
      expect([response.status, await response.text()], address).toEqual([
        400,
        expect.stringMatching(/deadLine|is missing/),
      ]);
    }
  },
);

describe("what a bot wrote", () => {
  const round = () => `/evaluations/${ids.evaluations}/rounds/3`;

  test.each(["owner", "assistant"] as const)("reaches its %s", async (role) => {
    const { faults, logs } = await callers[role].get(round());
    const message = expect.stringContaining("SECRET");
    expect(faults).toMatchObject([{ name: "Leaky", kind: "crash", message, file: "clan.ts", line: 8 }]);
    expect(logs).toEqual([{ name: "Leaky", text: message }]);
    expect((await callers[role].get(`/evaluations/${ids.evaluations}`)).rounds[2].faults).toEqual(faults);
  });

  test("does not reach a classmate", async () => {
    const { faults } = await callers.classmate.get(round());
    expect(faults).toEqual([{ name: "Leaky", kind: "crash", turn: expect.any(Number) }]);
  });
});

test("an id that is malformed or unknown is not found", async () => {
  for (const id of ["1", "%00", crypto.randomUUID()]) {
    await expect(callers.instructor.get(`/tournaments/${id}`)).rejects.toThrow("404");
  }
});

test("a route that does not say who may call it cannot be added", async () => {
  await using api = await buildApi(platform.store, log, gameAssets);
  expect(() => api.get("/api/forgotten", () => "")).toThrow("GET /api/forgotten must say who may call it");
});
