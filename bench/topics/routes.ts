import type { ListedSubmission } from "@clanmelee/client";
import { Classroom, formOf, type Caller } from "../../test/server/index.ts";
import { clan } from "../../test/server/support/clans.ts";
import { sheetOf } from "../../test/server/support/sheets.ts";
import { inKb, inMs, medianOf, timed } from "../support/figures.ts";
import { COURSE_SIZES, openFilledCourse, type FilledCourse } from "../support/filled-course.ts";
import { headingFor, report, tabulate } from "../support/tables.ts";

const RUNS = 3;
const ID = /[\da-f-]{36}/g;

interface RequestOptions {
  body?: (run: number) => object;
  /** What sets it apart from another request to the same route. */
  note?: string;
  runs?: number;
}

/** Reports one request, written as "GET /path", and gives the last answer. */
async function measureRoute(
  course: FilledCourse,
  caller: Caller,
  request: string,
  asking: RequestOptions,
): Promise<string> {
  const { body, note, runs = RUNS } = asking;
  const [method, path] = request.split(" ") as [string, string];
  let answer = Buffer.alloc(0);
  const cpuBefore = await course.cpuMs();
  const ms = await medianOf(runs, async (run) => {
    const [took, response] = await timed(async () => {
      const sent = await caller.send(method, path, body?.(run));
      answer = Buffer.from(await sent.arrayBuffer());
      return sent;
    });
    if (!response.ok) throw new Error(`${request} was answered with ${response.status}: ${answer.toString()}`);
    return took;
  });
  const cpuMs = ((await course.cpuMs()) - cpuBefore) / runs;
  const label = `\`${request.replaceAll(ID, ":id")}\`` + (note ? `, ${note}` : "");
  report(label, inMs(ms), inMs(cpuMs), inKb(answer.length));
  return answer.toString();
}

const idIn = (answer: string): string => (JSON.parse(answer) as { id: string }).id;

function rosterOf({ students }: FilledCourse, prefix: string = ""): FormData {
  const rows = students.map(({ name, email }) => `${prefix}${name},${email},`);
  return sheetOf(["Name,Email,Project", ...rows].join("\n"));
}

interface RouteContext {
  filled: FilledCourse;
  /** The path of the student's newest upload. */
  submission: string;
  asStaff: (request: string, asking?: RequestOptions) => Promise<string>;
  asStudent: (request: string, asking?: RequestOptions) => Promise<string>;
}

async function beforeTheFinal({ filled, submission, asStaff, asStudent }: RouteContext): Promise<void> {
  const { instructor, path, course } = filled.classroom;
  const roster = { body: () => rosterOf(filled) };
  await asStaff(`POST /courses/${course.id}/roster/preview`, roster);
  await asStaff(`POST /courses/${course.id}/roster`, {
    body: (run) => rosterOf(filled, `${run} `),
    note: "all renamed",
  });
  const empty = `/courses/${(await Classroom.open(instructor)).course.id}`;
  await asStaff(`POST ${empty}/roster`, { ...roster, note: "all new", runs: 1 });
  for (const list of ["invitations", "invitations.csv"]) await asStaff(`GET ${empty}/${list}`);

  const receipt = await asStudent(`POST ${path}/submissions`, { body: () => formOf(clan("New")), runs: 1 });
  await instructor.settled(`/submissions/${idIn(receipt)}`);
  await asStudent(`POST ${submission}/enter`);
  // The first report also reads the example clans.
  await instructor.get(`${path}/rehearsal`);
  await asStaff(`GET ${path}/rehearsal`);
  await instructor.post(`/evaluations/${idIn(await asStudent(`POST ${submission}/spar`, { runs: 1 }))}/cancel`);

  const start = async (request: string, asking: RequestOptions = {}): Promise<void> => {
    await instructor.post(`/evaluations/${idIn(await asStaff(request, { ...asking, runs: 1 }))}/cancel`);
  };
  await start(`POST ${path}/evaluations`);
  await start(`POST ${path}/rehearsal`);
  await start(`POST ${path}/evaluations`, { body: () => ({ final: true }), note: "the final" });
  await asStaff(`POST ${path}/reopen`, { body: () => ({}), runs: 1 });
}

async function afterTheFinal({ filled, submission, asStaff, asStudent }: RouteContext, final: string): Promise<void> {
  const { instructor, path, course } = filled.classroom;
  const marks = `${path}/grades/${filled.students[0]!.id}`;
  for (const list of ["audit", "members", "headcount", "roster", "tournaments"])
    await asStaff(`GET /courses/${course.id}/${list}`);
  for (const list of [
    "students",
    "checks",
    "submissions",
    "evaluations",
    "late-work",
    "luck",
    "grades",
    "grades.csv",
  ]) {
    await asStaff(`GET ${path}/${list}`);
  }
  await asStaff(`GET ${marks}`);
  await asStaff(`PATCH ${marks}`, { body: (run) => ({ design: run, reason: "Looked again" }) });
  for (const part of ["/preview", ""]) await asStaff(`POST ${path}/gradebook${part}`, { body: () => rosterOf(filled) });
  await asStaff(`GET ${path}/submissions.zip`, { runs: 1 });
  for (const part of ["", "/rounds/1", "/export"]) await asStaff(`GET ${final}${part}`);
  await asStaff(`GET ${submission}/work`);
  await asStaff(`PATCH ${path}/weights`, { body: (run) => ({ git: 30 + run }) });

  const { id } = await (await filled.classroom.join()).get<{ id: string }>("/me");
  const roster = `/courses/${course.id}/roster`;
  await instructor.post(roster, sheetOf("Name,Login\nNewcomer,newcomer"));
  const entry = (await instructor.get<{ id: string; claimed: boolean }[]>(roster)).find(({ claimed }) => !claimed);
  await asStaff(`POST /courses/${course.id}/members/${id}/link`, { body: () => ({ entryId: entry!.id }), runs: 1 });

  // A second reading would come from the cache.
  await asStudent(`GET ${path}/leaderboard`, { runs: 1 });
  for (const read of [path, `${path}/submissions`, `${path}/my-grade`, submission, final])
    await asStudent(`GET ${read}`);
  await instructor.post(`/evaluations/${idIn(await asStaff(`POST ${final}/rerun`, { runs: 1 }))}/cancel`);
}

async function measure(seed: string, size: number): Promise<void> {
  await using filled = await openFilledCourse(seed, size);
  const { instructor, path } = filled.classroom;
  const student = await filled.logIn(filled.students[0]!.email);
  const context: RouteContext = {
    filled,
    submission: `/submissions/${(await student.get<ListedSubmission[]>(`${path}/submissions`))[0]!.id}`,
    asStaff: (request, asking = {}) => measureRoute(filled, instructor, request, asking),
    asStudent: (request, asking) => measureRoute(filled, student, request, { ...asking, note: "a student" }),
  };
  await beforeTheFinal(context);
  await afterTheFinal(context, `/evaluations/${await filled.finishTerm()}`);
}

export const routes = (seed: string): Promise<void> =>
  tabulate("Route: time, CPU time, size", COURSE_SIZES, headingFor("student"), (size) => measure(seed, size));
