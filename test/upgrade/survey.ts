// Puts every GET route to the released server, as every person and with every id.
import pMap from "p-map";
import { ask, type Exchange } from "./answers.ts";
import type { Courses } from "./people.ts";

const OPEN_ROUTES = ["/healthz", "/readyz", "/api/openapi.json", "/api/setup", "/api/games"];
const OF_A_COURSE = "members headcount roster invitations invitations.csv".split(" ");
const OF_A_TOURNAMENT = [
  ..."students checks submissions submissions.zip sparrings evaluations leaderboard extensions late-work".split(" "),
  ..."luck rehearsal my-grade grades.csv live live/puzzle live/ranking".split(" "),
];
const ONLY_ASSISTANTS = ["alan", "kim"];

interface Ids {
  courses: string[];
  people: string[];
  tournaments: string[];
  submissions: string[];
  evaluations: string[];
  publicToken: string;
}

/** The answer's body, or undefined if it is a refusal. The values fill the route's braces in order. */
type Get = (route: string, values?: (string | number)[], query?: string) => Promise<any>;

async function listIds(origin: string, { people, first, second }: Courses, publicToken: string): Promise<Ids> {
  const accounts = Object.values(people.accounts).map(({ id }) => id);
  const [tournaments, submissions, evaluations]: [string[], string[], string[]] = [[], [], []];
  for (const [name, course] of [["grace", first] as const, ["edsger", second] as const]) {
    const staff = people.as(name, origin);
    for (const { id } of await staff.get(`/courses/${course.id}/tournaments`)) {
      const list = (what: string) => staff.get(`/tournaments/${id}/${what}`);
      const lateRuns = (await list("late-work")).map(({ run }: any) => run);
      const runs = [await list("evaluations"), await list("sparrings"), lateRuns, (await list("rehearsal")).run];
      tournaments.push(id);
      submissions.push(...(await list("submissions")).map((one: any) => one.id));
      evaluations.push(...runs.flat().flatMap((run) => run?.id ?? []));
    }
  }
  const everyone = [...new Set([...accounts, ...people.entryIds])];
  return { courses: [first.id, second.id], people: everyone, tournaments, submissions, evaluations, publicToken };
}

async function surveyCourse(get: Get, ids: Ids, id: string): Promise<void> {
  const route = "/api/courses/{id}";
  if (!(await get(`${route}/tournaments`, [id]))) return;
  for (const part of OF_A_COURSE) await get(`${route}/${part}`, [id]);
  const log = await get(`${route}/audit`, [id]);
  if (!log) return;
  await get(`${route}/audit`, [id], `?before=${log.entries[3].id}`);
  for (const student of ids.people) await get(`${route}/audit`, [id], `?studentId=${student}`);
  for (const tournament of ids.tournaments) await get(`${route}/audit`, [id], `?tournamentId=${tournament}`);
}

async function surveyTournament(get: Get, ids: Ids, id: string): Promise<void> {
  const route = "/api/tournaments/{id}";
  const tournament = await get(route, [id]);
  if (!tournament) return;
  const parts = OF_A_TOURNAMENT.filter((part) => part.startsWith("live") === (tournament.game === "wwwordz"));
  for (const part of parts) await get(`${route}/${part}`, [id]);
  if (tournament.game === "wwwordz") return;
  const isStaff = await get(`${route}/grades`, [id]);
  for (const student of isStaff ? ids.people : ids.people.slice(0, 1)) {
    await get(`${route}/grades/{userId}`, [id, student]);
    await get(`${route}/submissions`, [id], `?ownerId=${student}`);
  }
}

async function surveySubmission(get: Get, id: string): Promise<void> {
  const route = "/api/submissions/{id}";
  if (!(await get(route, [id]))) return;
  for (const part of ["file", "source"]) await get(`${route}/${part}`, [id]);
  for (const { path } of (await get(`${route}/work`, [id])) ?? []) {
    await get(`${route}/work/file`, [id], `?path=${encodeURIComponent(path)}`);
  }
}

async function surveyEvaluation(get: Get, route: string, values: string[]): Promise<boolean> {
  const evaluation = await get(route, values);
  if (!evaluation) return false;
  await get(`${route}/events`, values);
  await get(`${route}/rounds/{round}`, [...values, evaluation.rounds.at(-1).round]);
  return true;
}

async function surveyOpenRoutes(get: Get, { publicToken, evaluations }: Ids): Promise<void> {
  for (const route of OPEN_ROUTES) await get(route);
  await get("/api/games/{id}/starter.zip", ["melee"]);
  await get("/api/games/{id}/practice", ["wwwordz"]);
  for (const route of ["/api/public/{token}", "/api/public/{token}/leaderboard"]) await get(route, [publicToken]);
  for (const id of evaluations) await surveyEvaluation(get, "/api/public/{token}/evaluations/{id}", [publicToken, id]);
}

/** Whoever is refused a thing is not asked for its parts, which keeps the requests to a few thousand. */
async function surveyAs(get: Get, ids: Ids): Promise<void> {
  for (const route of ["/api/me", "/api/session", "/api/courses"]) await get(route);
  await get("/api/games/{id}/high-scores", ["maze-runner"], "?board=easy");
  for (const id of ids.courses) await surveyCourse(get, ids, id);
  for (const id of ids.tournaments) await surveyTournament(get, ids, id);
  for (const id of ids.submissions) await surveySubmission(get, id);
  for (const id of ids.evaluations) {
    if (await surveyEvaluation(get, "/api/evaluations/{id}", [id])) await get("/api/evaluations/{id}/export", [id]);
  }
}

export async function survey(origin: string, courses: Courses, publicToken: string): Promise<Exchange[]> {
  const ids = await listIds(origin, courses, publicToken);
  const exchanges: Exchange[] = [];
  function getAs(who: string): Get {
    return async (route, values = [], query = "") => {
      const left = [...values];
      const path = route.replaceAll(/\{\w+\}/g, () => String(left.shift())) + query;
      const question = { who, token: courses.people.accounts[who]?.token, route, path };
      const answer = await ask(origin, question);
      exchanges.push({ ...question, answer });
      return answer.status === 200 ? answer.body : undefined;
    };
  }
  await surveyOpenRoutes(getAs("anyone"), ids);
  // Assistants are shown what instructors are, so a few ids are enough to tell that they still are staff.
  const few = { ...ids, people: ids.people.slice(0, 2), submissions: ids.submissions.slice(0, 2) };
  const everyone = ["anyone", ...Object.keys(courses.people.accounts)];
  await pMap(everyone, (who) => surveyAs(getAs(who), ONLY_ASSISTANTS.includes(who) ? few : ids), { concurrency: 4 });
  return exchanges;
}
