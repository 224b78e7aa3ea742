import { afterAll, expect, test } from "vitest";
import { SESSION_COOKIE } from "../../apps/api/src/http/tokens.ts";
import { Classroom, freshLocation, setUpInstructor, startServer, type Caller } from "../server/index.ts";
import { clan, leaky, SMALL } from "../server/support/clans.ts";
import { distantWeekday } from "../support/days.ts";
import { launchBrowser } from "./launch.ts";
import { Visitor } from "./visitor.ts";

// One story: each test goes on where the one before it stopped.
const cleanUp = new AsyncDisposableStack();
afterAll(() => cleanUp.disposeAsync());
const browser = cleanUp.use(await launchBrowser());
const server = cleanUp.use(await startServer(cleanUp.use(await freshLocation())));
const room = await Classroom.open(await setUpInstructor(server), SMALL);
const [faulty, steady] = await room.enrol([leaky("Leaky"), clan("Steady")]);
const idle = await room.join("idle@example.edu");

async function visit({ token }: Caller, timezoneId: string): Promise<Visitor> {
  const visitor = await Visitor.arrive(browser, { timezoneId, locale: "en-US" });
  await visitor.page.context().addCookies([{ name: SESSION_COOKIE, value: token!, url: server.url }]);
  await visitor.page.goto(server.url + room.path);
  return visitor;
}
const grace = await visit(room.instructor, "America/New_York");
const ada = await visit(faulty.student, "Europe/Berlin");

test("a deadline and an extension are shown on each viewer's clock, across a change to summer time", async () => {
  await grace.follow("Deadlines");
  await grace.field("Uploads count until").fill("2001-03-20T18:00");
  expect(await grace.decline("Save deadline")).toContain("has passed already");
  // New York is on summer time by then, and Berlin is not yet.
  await grace.fill({ "Uploads count until": "2999-03-20T18:00" }, "Save deadline");
  await grace.sees(/The deadline is .*Mar 20, 2999.* 6:00\sPM Eastern Daylight Time/);
  await grace.page.getByLabel("Student", { exact: true }).selectOption(faulty.submission.owner.id);
  await grace.fill({ Until: "2999-04-10T18:00", Reason: "Ill" }, "Give extension");
  const day = distantWeekday();
  await grace.page.getByLabel(day).check();
  await grace.press("Save schedule");
  await grace.sees(new RegExp(`The next is on ${day.slice(0, 3)}.* 6:00\\sPM Eastern`));
  await grace.inspect("deadlines");
  await ada.page.reload();
  await ada.sees(/Mar 20, 2999.* 11:00\sPM Central European Standard Time/);
  await ada.sees(/Apr 11, 2999.* 12:00\sAM Central European Summer Time/);
});

test("staff rehearse, and play a final that students see only once it is published", async () => {
  await grace.follow("Rehearsal");
  await grace.press("Play a rehearsal");
  await grace.sees("1K: crashed");
  await grace.sees("has submitted nothing");
  await room.submit(steady.student, clan("Steadier"));
  const since = grace.page.locator(".card", { hasText: "Entered since the rehearsal" });
  // All three are called "A student".
  await since.getByText(steady.submission.owner.email!).waitFor();
  await grace.inspect("rehearsal");
  // It plays the rounds 1 and 3 of four.
  await grace.follow("1K: crashed");
  await grace.sees("· tier 1K");
  await grace.follow("All rounds");
  await grace.sees(faulty.submission.owner.email!);
  await grace.inspect("namesakes-results");
  await grace.follow("Present");
  await grace.press("Next round");
  await grace.press("Next round");
  await grace.sees("Round 3 · tier 1K");
  await grace.page.goto(server.url + room.path);

  await grace.follow("Evaluations");
  await grace.page.getByLabel("Cut the extensions short").check();
  await grace.inspect("before-final");
  await grace.press("Start the final");
  await grace.page.getByRole("link", { name: "Present" }).waitFor();
  await grace.sees("secret until the results are published");
  await ada.page.goto(`${server.url}${room.path}/evaluations`);
  await ada.sees("not published");
  await ada.inspect("sealed");
  await ada.page.goto(server.url);
  await ada.sees("open for you");
  await ada.sees(/your extension runs until .*Apr 11, 2999/);
  await ada.inspect("extended-home");

  await grace.follow("Back to the tournament");
  await grace.fill({ Seeds: "2" }, "Play further seeds");
  await grace.sees("played on 2 further seeds");
  await grace.follow("Evaluations");
  await grace.press("Publish the results");
  await grace.sees("The seed is:");
  await ada.page.goto(server.url + room.path);
  await ada.sees("95% interval");
  await ada.inspect("published");
});

test("staff submit late work, which gets its run, and the audit log has it all", async () => {
  await grace.follow("Submissions");
  await grace.page.getByLabel("Student", { exact: true }).selectOption((await idle.get("/me")).id);
  const file = { name: "clan.ts", mimeType: "text/plain", buffer: clan("Tardy").bytes };
  await grace.page.getByLabel("Choose a file").setInputFiles(file);
  await grace.sees("Version 1 of Tardy");
  await grace.sees("after the final");
  await grace.follow(/^Melee$/);
  await grace.sees("Late run");
  await grace.inspect("late-work");
  await grace.follow("Audit log");
  await grace.sees(/An extension until .*Apr 10, 2999.* Eastern Daylight Time was given\. Reason: Ill/);
  expect(await grace.text()).toContain("uploaded for the student as late work");
  await grace.inspect("audit");
});
