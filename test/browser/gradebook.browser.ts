import { readFile } from "node:fs/promises";
import { afterAll, expect, test } from "vitest";
import { Classroom, freshLocation, PASSWORD, setUpInstructor, startServer } from "../server/index.ts";
import { sheetOf } from "../server/support/sheets.ts";
import { IS_FIREFOX, launchBrowser } from "./launch.ts";
import { Visitor } from "./visitor.ts";

// One story: each test goes on where the one before it stopped.
const cleanUp = new AsyncDisposableStack();
afterAll(() => cleanUp.disposeAsync());
const browser = cleanUp.use(await launchBrowser());
const server = cleanUp.use(await startServer(cleanUp.use(await freshLocation())));
const instructor = await setUpInstructor(server);
const classroom = await Classroom.open(instructor);
const course = `/courses/${classroom.course.id}`;
const grace = await Visitor.arrive(browser);

await instructor.post(
  `${course}/roster`,
  sheetOf(
    "Name,Email,Student ID\nIda Bell,ida@example.edu,31\nOle Dahl,ole@example.edu,32\nPia Marsh,pia@example.edu,06",
  ),
);
for (const [index, { id }] of (await instructor.get(`${course}/roster`)).entries()) {
  const marks = { overall: 99.5 - 10 * index, bonus: 3 - index, reason: "By hand" };
  await instructor.call("PATCH", `${classroom.path}/grades/${id}`, marks);
}

const EXPORT = [
  "First name,Last name,ID number,Email address,Assignment: Clans (Real)",
  "Ida,Bell,31,ida@example.edu,-",
  "Ole,Dahl,32,dahl@example.edu,-",
  "Pia,Stone,6,stone@example.edu,-",
].join("\n");
const upload = (label: string) =>
  grace.page.getByLabel(label).setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer: Buffer.from(EXPORT) });
const rowOf = (text: string) => grace.page.getByRole("row").filter({ hasText: text }).last().innerText();

test("the preview says whose mark each row gets, and who is held", async () => {
  await grace.page.goto(`${server.url}${classroom.path}/grades`);
  await grace.fill({ Email: "grace@example.edu", Password: PASSWORD }, "Log in");
  await upload("Gradebook file");
  await grace.sees("1 mark will be held at 100: Ida Bell (ida@example.edu).");
  expect(await rowOf("held, from 102.5")).toMatch(/Ida Bell.*100.*Ida Bell/s);
  expect(await rowOf("Pia Stone")).toContain('Nobody. It has the student number of "Pia Marsh", but another email.');
  await grace.inspect("gradebook-held");
});

test("the import asks about each row that disagrees with the roster", async () => {
  await grace.page.goto(`${server.url}${course}/roster`);
  await upload("Roster file");
  await grace.sees("Answer for 2 rows above");
  expect(await grace.page.getByRole("button", { name: "Import" }).count()).toBe(0);
  await grace.inspect("roster-conflicts");
  await grace.page.getByLabel("Unless you choose otherwise").selectOption("same");
  await grace.page.getByLabel("Row 4 is").selectOption("different");
  await grace.sees("This would give 1 added, 1 updated, 1 unchanged.");
  await grace.press("Import 3 students");
  await grace.sees("Imported: 1 added, 1 updated, 1 unchanged.");
});

test("an account is offered the entry with its email", async () => {
  await classroom.join("stone@example.edu");
  await grace.page.reload();
  await grace.press("Manage A student");
  const choice = grace.page.getByLabel("The same student as");
  expect(await choice.inputValue()).toBe("");
  expect(await choice.locator("option").nth(1).textContent()).toMatch(/^Pia Stone .*, the likeliest$/);
});

// Firefox saves a file that a script has made, but Playwright does not hear of it.
test.skipIf(IS_FIREFOX)("the bonus gets a column of its own", async () => {
  await grace.page.goto(`${server.url}${classroom.path}/grades`);
  await upload("Gradebook file");
  await grace.page.getByLabel("The bonus goes into").selectOption({ label: "A new column" });
  await grace.sees("99.5 + 3");
  const [download] = await Promise.all([
    grace.page.waitForEvent("download"),
    grace.press("Download the filled gradebook"),
  ]);
  const lines = (await readFile(await download.path(), "utf8")).split("\n");
  expect(lines.map((line) => line.split(",").slice(4).join())).toEqual([
    "Assignment: Clans (Real),ClanMelee bonus",
    "99.5,3",
    "89.5,2",
    "-,-",
  ]);
  await grace.inspect("gradebook-bonus");
});

test("the Grades table hides no row, tells namesakes apart, and finds a name without its accents", async () => {
  const rows = Array.from({ length: 20 }, (_, index) => `José Łęcki,jose${index}@example.edu`);
  await instructor.post(`${course}/roster`, sheetOf(["Name,Email", ...rows].join("\n")));
  await grace.page.goto(`${server.url}${classroom.path}/grades`);
  const table = grace.page.getByRole("group", { name: "Grades" });
  expect(await table.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await grace.type("Find a student", "jose lecki");
  await grace.page.getByText("Ida Bell").waitFor({ state: "detached" });
  expect(new Set(await table.getByRole("row", { name: "José" }).allInnerTexts()).size).toBe(20);
  await grace.inspect("namesakes-grades");
});
