import { afterAll, expect, test } from "vitest";
import { SESSION_COOKIE } from "../../apps/api/src/http/tokens.ts";
import { Classroom, formOf, setUpInstructor, type Caller } from "../server/index.ts";
import { clan } from "../server/support/clans.ts";
import { openPlatform } from "../server/support/platform.ts";
import { launchChromium, Visitor } from "./visitor.ts";

// One story: each test goes on where the one before it stopped.
const cleanUp = new AsyncDisposableStack();
afterAll(() => cleanUp.disposeAsync());
const browser = cleanUp.use(await launchChromium());
const platform = cleanUp.adopt(await openPlatform(), (it) => it.close());
const instructor = await setUpInstructor(platform);
const room = await Classroom.open(instructor, { hitPoints: [100], repeat: 2 });
const firstWorker = await platform.startWorker();
const [{ student, submission }] = await room.enrol([clan("First"), clan("Steady")]);
await firstWorker[Symbol.asyncDispose]();

async function visit({ token }: Caller): Promise<Visitor> {
  const visitor = await Visitor.arrive(browser);
  await visitor.page.context().addCookies([{ name: SESSION_COOKIE, value: token!, url: platform.url }]);
  return visitor;
}
const [grace, ada] = [await visit(instructor), await visit(student)];
const open = ({ page }: Visitor, tab: string) => page.goto(`${platform.url}${room.path}/${tab}`);

test("the page says what will become of work, whether the final runs, is cancelled or has been played", async () => {
  const final = await room.start({ final: true });
  await open(grace, "submissions");
  await grace.sees(/The final is under way.*changes no bonus.*started again.*can win a bonus/);
  await instructor.post(`${final}/cancel`);
  await grace.page.reload();
  await grace.sees("Work handed in now plays when the final is started again, and can win a bonus.");
  await grace.inspect("stopped-final");

  cleanUp.use(await platform.startWorker());
  await room.evaluate({ final: true });
  await open(grace, "deadlines");
  await grace.sees("The final has been played. Work handed in now is late");
});

test("marks that were typed for one version are flagged when another replaces it, until staff keep them", async () => {
  const gradeTab = `grades/${submission.owner.id}`;
  await instructor.call("PATCH", `${room.path}/${gradeTab}`, { correctness: 10, reason: "Copied", comment: "Untidy" });
  await open(grace, gradeTab);
  await grace.page.getByLabel("Design", { exact: true }).fill("12");
  const newer = await instructor.post(
    `${room.path}/students/${submission.owner.id}/submissions`,
    formOf(clan("Newer")),
  );
  await instructor.settled(`/submissions/${newer.id}`);
  // The page reads again when she comes back to its window, unless it has just done so.
  const comeBack = () => grace.page.evaluate('window.dispatchEvent(new Event("visibilitychange"))').then(grace.text);
  await expect.poll(comeBack, { timeout: 30_000 }).toContain("Version 2 is now graded");
  await grace.press("Save marks");
  await grace.sees("For version 1: Design, Correctness, Comment");
  await grace.inspect("outdated-grade");

  await open(grace, "grades");
  await grace.sees("Some marks of 1 student were not given for the version that is now graded.");
  await grace.press("Publish the marks");
  await grace.sees("The marks were published");
  await grace.inspect("outdated-grades");
  await open(ada, "marks");
  await ada.sees("Given for version 1");
  expect(await ada.text()).not.toMatch(/for version 2/i);
  await ada.inspect("outdated-own-marks");

  await open(grace, "submissions");
  await grace.sees("outdated marks");
  await grace.inspect("outdated-late-work");
  await grace.follow("outdated marks");
  await grace.press("Keep them for version 2");
  await grace.page.getByText("is now graded").waitFor({ state: "detached" });
  await ada.page.reload();
  await ada.sees("For version 2");
  expect(await ada.text()).not.toContain("Given for");
});
