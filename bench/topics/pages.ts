import type { AnswerOf, ListedSubmission } from "@clanmelee/client";
import { formatCount } from "@clanmelee/engine/wording";
import { games } from "@clanmelee/registry";
import type { Browser } from "playwright-core";
import { launchBrowser } from "../../test/browser/launch.ts";
import { Classroom, PASSWORD } from "../../test/server/index.ts";
import { sheetOf } from "../../test/server/support/sheets.ts";
import { inKb, inMs, medianOf } from "../support/figures.ts";
import { COURSE_SIZES, openFilledCourse } from "../support/filled-course.ts";
import { headingFor, report, tabulate } from "../support/tables.ts";

const RUNS = 3;

/** Once there is a heading and nothing is loading, it waits for that to be painted. */
const SHOWN = `new Promise(function look(resolve) {
  const isReady = document.querySelector("h1") && !document.querySelector(".loading");
  requestAnimationFrame(() => isReady ? setTimeout(() => resolve({
    ms: performance.now(),
    heading: document.querySelector("h1").textContent,
    elements: document.querySelectorAll("*").length,
    bytes: performance.getEntriesByType("resource").reduce(
      (sum, { name, decodedBodySize }) => sum + (name.includes("/api/") ? decodedBodySize : 0), 0),
  })) : look(resolve));
})`;

interface Shown {
  ms: number;
  heading: string;
  elements: number;
  bytes: number;
}

/** Loads each page anew, in a browser that keeps its cache. */
async function visit(browser: Browser, url: string, email: string | undefined, paths: string[]): Promise<void> {
  await using page = await browser.newPage({ baseURL: url });
  if (email) await page.request.post("/api/login", { data: { email, password: PASSWORD }, failOnStatusCode: true });
  for (const path of paths) {
    let shown!: Shown;
    const ms = await medianOf(RUNS, async () => {
      await page.goto(path, { waitUntil: "commit" });
      shown = await page.evaluate<Shown>(SHOWN);
      if (page.url() !== url + path || /cannot be shown|no such page/.test(shown.heading)) {
        throw new Error(`${path} ended at ${page.url()}, with "${shown.heading}".`);
      }
      return shown.ms;
    });
    const label = `\`${path.replaceAll(/[\w-]{20,}/g, ":id")}\`` + (email?.startsWith("student") ? ", a student" : "");
    report(label, inMs(ms), formatCount(shown.elements), inKb(shown.bytes));
  }
}

async function measure(browser: Browser, seed: string, size: number): Promise<void> {
  await using filled = await openFilledCourse(seed, size);
  const final = `/evaluations/${await filled.finishTerm()}`;
  const { instructor, path, course } = filled.classroom;
  const student = filled.students[0]!;
  const [submission] = await (await filled.logIn(student.email)).get<ListedSubmission[]>(`${path}/submissions`);
  const { token } = await instructor.call<{ token: string }>("PUT", `${path}/public-link`);
  const { email } = await instructor.get<{ email: string }>("/me");
  const below = (prefix: string, parts: string[]): string[] => [prefix, ...parts.map((part) => `${prefix}/${part}`)];

  await visit(browser, instructor.url, email, [
    ...below(`/courses/${course.id}`, ["roster", "audit"]),
    ...below(path, [
      "evaluations",
      "submissions",
      "deadlines",
      "rehearsal",
      "grades",
      `grades/${student.id}`,
      "settings",
    ]),
    ...below(final, ["rounds/1", "present"]),
  ]);
  await visit(browser, instructor.url, student.email, [
    ...below(path, ["mine", "marks"]),
    `/submissions/${submission!.id}`,
  ]);
  await visit(browser, instructor.url, undefined, [`/public/${token}`]);
  if (size !== COURSE_SIZES[0]) return;

  // These do not grow with the course.
  const live = await Classroom.open(instructor, {}, "wwwordz");
  const played = games.filter(({ isPlayedInBrowser }) => isPlayedInBrowser).map(({ id }) => `/play/${id}`);
  await visit(browser, instructor.url, email, ["/", "/account", ...played, `${live.path}/play`]);
  const invited = (await Classroom.open(instructor)).course.id;
  await instructor.post(`/courses/${invited}/roster`, sheetOf("Name,Login\nAda,ada"));
  const [invitation] = await instructor.get<AnswerOf<"post", "/api/courses/{id}/members/{userId}/reset">[]>(
    `/courses/${invited}/invitations`,
  );
  const reset = await instructor.post<AnswerOf<"post", "/api/courses/{id}/members/{userId}/reset">>(
    `/courses/${course.id}/members/${student.id}/reset`,
  );
  const links = [invitation!, reset].map(({ link }) => link.slice(instructor.url.length));
  await visit(browser, instructor.url, undefined, ["/login", "/join", ...links, "/rules", "/reference"]);
}

export async function pages(seed: string): Promise<void> {
  await using browser = await launchBrowser();
  await tabulate("Page: time, elements, data", COURSE_SIZES, headingFor("student"), (size) =>
    measure(browser, seed, size),
  );
}
