import { afterAll, expect, test } from "vitest";
import { SESSION_COOKIE } from "../../apps/api/src/http/tokens.ts";
import { Classroom, formOf, PASSWORD, setUpInstructor, type Caller } from "../server/index.ts";
import { clan } from "../server/support/clans.ts";
import { openPlatform } from "../server/support/platform.ts";
import { launchBrowser } from "./launch.ts";
import { Visitor } from "./visitor.ts";

// One story: each test goes on where the one before it stopped.
const cleanUp = new AsyncDisposableStack();
afterAll(() => cleanUp.disposeAsync());
const browser = cleanUp.use(await launchBrowser());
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
  await grace.sees(/The final is under way.*in the final is kept.*started again.*can win a bonus/);
  await grace.page.goto(platform.url + final);
  expect(await grace.decline("Cancel")).toContain("The tournament stays closed");
  await open(grace, "submissions");
  await instructor.post(`${final}/cancel`);
  await grace.page.reload();
  await grace.sees("Work handed in now plays when the final is started again, and can win a bonus.");
  await grace.sees("The final was cancelled or has failed. Staff can start it again.");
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
  await grace.sees("Version 1 and its check report");
  const newer = await instructor.post(
    `${room.path}/students/${submission.owner.id}/submissions`,
    formOf(clan("Newer")),
  );
  await instructor.settled(`/submissions/${newer.id}`);
  await grace.sees("Version 2 is now graded");
  await grace.sees("You are still reading and marking version 1.");
  await grace.fill({ Design: "12" }, "Save marks");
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

const sheet = `grades/${submission.owner.id}`;
const stored = () => instructor.get(`${room.path}/${sheet}`);
const COMMENT = "Comment for the student";

test("two markers keep each other's marks, and one who would overwrite the other is asked", async () => {
  const colleague = await room.join("alan@example.edu");
  const member = `/courses/${room.course.id}/members/${(await colleague.get("/me")).id}`;
  await instructor.call("PUT", member, { role: "assistant" });
  const alan = await visit(colleague);
  await open(alan, sheet);
  await alan.field(COMMENT).fill("Alan's words");
  await alan.field("Design").fill("12");
  await alan.field("Style").fill("7");

  await grace.fill(
    { [COMMENT]: "Grace's words", Design: "9", "Use of git": "3", "Reason for the change": "Appeal" },
    "Save marks",
  );
  await grace.sees("Saved.");
  await alan.page.reload();
  await alan.fill({ "Reason for the change": "Second look" }, "Save marks");
  await alan.sees(`${COMMENT}: Grace's words`);
  await alan.sees("Design: 9");
  expect(await alan.text()).not.toContain("Saved.");
  alan.expectFailedRequest("409");
  await alan.inspect("marks-conflict");
  await alan.press("Keep theirs");
  expect(await alan.field("Design").inputValue()).toBe("9");
  await alan.press("Save marks");
  await alan.sees("Saved.");
  expect(await stored()).toMatchObject({ comment: "Grace's words", design: 9, style: 7, git: 3 });

  await alan.field(COMMENT).fill("Both our words");
  await grace.fill({ [COMMENT]: "Grace's last words" }, "Save marks");
  await grace.sees("Saved.");
  await alan.press("Save marks");
  await alan.press("Replace it with mine");
  await alan.sees("Saved.");
  expect(await stored()).toMatchObject({ comment: "Both our words", style: 7 });
  await alan.page.close();
});

test("an override reopens with its values, and a better reason keeps it", async () => {
  await grace.page.getByText("Override a mark").click();
  expect(await grace.field("Points").inputValue()).toBe("10");
  await grace.field("Reason").fill("Copied in part");
  await grace.follow("ClanMelee");
  await grace.sees("New course");
  await grace.page.goBack();
  await grace.press("Save override");
  await grace.sees(": Copied in part");
  expect((await stored()).correctness).toMatchObject({ points: 10, reason: "Copied in part" });
});

test("what would change published marks asks first", async () => {
  await open(grace, "evaluations");
  expect(await grace.decline("Reopen")).toContain("The published marks are withdrawn");
  await grace.follow("Grades");
  await grace.field("Style").fill("30");
  expect(await grace.decline("Save weights")).toContain("The marks are published");
  await instructor.call("PATCH", `${room.path}/weights`, { design: 25 });
  await grace.press("Save weights");
  await grace.sees("Saved.");
  expect(await grace.field("Design").inputValue()).toBe("25");
  expect((await instructor.get(`${room.path}/grades`)).weights).toMatchObject({ design: 25, style: 30 });
});

test("a draft outlasts its owner's login, and is gone for the next account", async () => {
  async function logInAgain(Email: string): Promise<string> {
    await grace.page.context().clearCookies();
    await open(grace, sheet);
    await grace.fill({ Email, Password: PASSWORD }, "Log in");
    return grace.field(COMMENT).inputValue();
  }
  await open(grace, sheet);
  await grace.field(COMMENT).fill("Private thoughts");
  await grace.page.evaluate("void open(location.href)");
  await expect.poll(() => grace.page.context().pages()).toHaveLength(2);
  const secondTab = grace.page.context().pages()[1]!;
  await secondTab.getByLabel("Style", { exact: true }).fill("4");
  await expect.poll(() => grace.field("Style").inputValue()).toBe("4");
  await secondTab.close();
  await grace.follow("Account");
  expect(await grace.decline("Log out")).toContain("Logging out discards it");
  expect(await logInAgain("grace@example.edu")).toBe("Private thoughts");
  expect(await logInAgain("alan@example.edu")).toBe("Both our words");
  await expect.poll(() => grace.page.evaluate("JSON.stringify(localStorage)")).not.toContain("Private");
});
