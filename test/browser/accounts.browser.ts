import { afterAll, expect, test } from "vitest";
import { Classroom, freshLocation, PASSWORD, setUpInstructor, startServer } from "../server/index.ts";
import { sheetOf } from "../server/support/sheets.ts";
import { launchBrowser } from "./launch.ts";
import { Visitor } from "./visitor.ts";

// One story: each test goes on where the one before it stopped.
const cleanUp = new AsyncDisposableStack();
afterAll(() => cleanUp.disposeAsync());
const browser = cleanUp.use(await launchBrowser());
const server = cleanUp.use(await startServer(cleanUp.use(await freshLocation())));
const classroom = await Classroom.open(await setUpInstructor(server));
const course = `/courses/${classroom.course.id}`;
await classroom.instructor.post(`${course}/roster`, sheetOf("Name,Login\nAlex Kim,akim\nAlex Kim,akim2"));
await classroom.join("alxe@example.edu");

async function logIn(path: string, Email: string): Promise<Visitor> {
  const visitor = await Visitor.arrive(browser);
  await visitor.page.goto(`${server.url}${path}`);
  await visitor.fill({ Email, Password: PASSWORD }, "Log in");
  return visitor;
}
const [grace, alex] = [
  await logIn(`${course}/roster`, "grace@example.edu"),
  await logIn("/account", "alxe@example.edu"),
];

test("a student corrects their name and email", async () => {
  await alex.fill({ Name: "Alex Kim", Email: "alex@example.edu", "Your password": PASSWORD }, "Save");
  await alex.sees("You log in as alex@example.edu");
  await alex.inspect("account");
});

test("a link between namesakes is asked for, and undone", async () => {
  await grace.page.reload();
  await grace.press("Manage Alex Kim");
  const choice = grace.page.getByLabel("The same student as");
  expect(await choice.inputValue()).toBe("");
  await choice.selectOption({ label: "Alex Kim (akim2)" });
  const question = grace.page.waitForEvent("dialog");
  await grace.press("Link the two");
  expect((await question).message()).toContain("Are Alex Kim (alex@example.edu) and Alex Kim (akim2) the same person?");
  await grace.sees("Linked with Alex Kim (alex@example.edu)");
  await grace.inspect("roster-linked");
  await alex.page.reload();
  await alex.sees("You log in as alex@example.edu or akim2");

  await grace.press("Unlink");
  await grace.sees("not on the roster");
  await grace.sees("2 students yet to accept");
});

test("an administrator manages accounts, and a form that was left open undoes nothing", async () => {
  await grace.follow("Account");
  await grace.follow("Manage all accounts");
  await grace.press("Manage Alex Kim");
  await grace.press("Allow creating courses");
  await grace.sees("Forbid creating courses");
  await alex.fill({ Name: "Alexandra Kim" }, "Save");
  await alex.sees("Saved.");
  await grace.fill({ Email: "kim@example.edu" }, "Save");
  await grace.sees("Alexandra Kim");
  await grace.press("Reset the password");
  const link = await grace.page.getByLabel("Reset link").inputValue();
  await grace.inspect("accounts");

  await alex.page.goto(link);
  await alex.fill({ "New password": "another password" }, "Set password");
  await alex.sees("Design Patterns");
  await alex.follow("Account");
  await alex.sees("You log in as kim@example.edu");
  await alex.page.goto(link);
  await alex.sees("This link is wrong, used up");
  await alex.page.goto(`${server.url}/accounts`);
  await alex.sees("Only the installation's administrators may do this.");
});

test("a removed student is out until the instructor lets them back in", async () => {
  await grace.page.goto(`${server.url}${course}/roster`);
  await grace.press("Manage Alexandra Kim");
  await grace.press("Remove from the course");
  await grace.sees("former student");
  await alex.page.goto(`${server.url}/join?code=${classroom.course.joinCode}`);
  await alex.press("Join");
  await alex.sees("You were removed from this course");

  await grace.press("Manage Alexandra Kim");
  // The open row has asked once more about the member whom it had just removed.
  expect(grace.errors.splice(0).filter((error) => !error.includes("404"))).toEqual([]);
  await grace.inspect("roster-removed");
  await grace.press("Let back in as student");
  await grace.sees("not on the roster");
  await alex.press("Join");
  await alex.sees("Tournaments");
});
