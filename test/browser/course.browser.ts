import { readFile } from "node:fs/promises";
import { strToU8, zipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { Classroom, formOf, freshLocation, PASSWORD, setUpInstructor, startServer } from "../server/index.ts";
import { clan, SMALL } from "../server/support/clans.ts";
import { rowsOf } from "../server/support/sheets.ts";
import { IS_FIREFOX, launchBrowser } from "./launch.ts";
import { Visitor } from "./visitor.ts";

// One story: each test goes on where the one before it stopped.
const cleanUp = new AsyncDisposableStack();
afterAll(() => cleanUp.disposeAsync());
const browser = cleanUp.use(await launchBrowser());
const server = cleanUp.use(await startServer(cleanUp.use(await freshLocation())));
const instructor = await setUpInstructor(server);
const classroom = await Classroom.open(instructor, SMALL);
const course = `/courses/${classroom.course.id}`;
const grace = await Visitor.arrive(browser);
const ada = await Visitor.arrive(browser, { colorScheme: "dark" });

const gradebookWith = (mark: string) =>
  "Last Name,First Name,Username,Quiz [Total Pts: 5 Score] |1,Melee [Total Pts: 20 Score] |2\n" +
  `Lovelace,Ada,ada,4,${mark}\nTuring,Alan,alan,5,\nLiskov,Barbara,barbara,3,\n`;
const upload = (label: string, text: string) =>
  grace.page.getByLabel(label).setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

test("an instructor previews and imports a roster", async () => {
  await grace.page.goto(server.url + course);
  await grace.fill({ Email: "grace@example.edu", Password: PASSWORD }, "Log in");
  await grace.follow("Roster and staff");
  await upload("Roster file", "Name,Email\nAda,ada.example.edu");
  await grace.sees("Row 2:");
  grace.expectFailedRequest("400");
  await upload("Roster file", gradebookWith(""));
  await grace.sees("Not imported yet");
  expect(await instructor.get(`${course}/roster`)).toEqual([]);
  await grace.inspect("roster-preview");
  await grace.press("Import 3 students");
  await grace.sees("3 students yet to accept");
});

test("one student follows her invitation, and another's account is linked", async () => {
  const [{ link }] = await rowsOf(instructor.send("GET", `${course}/invitations.csv`));
  await ada.page.goto(link);
  await ada.sees("An invitation for Ada Lovelace");
  await ada.inspect("invitation");
  await ada.fill({ Password: PASSWORD }, "Accept the invitation");
  await ada.sees("Tournaments");

  await classroom.submit(await classroom.join(), clan("Machines"));
  await grace.page.reload();
  await grace.press("Manage A student");
  await grace.page.getByLabel("The same student as").selectOption({ label: "Alan Turing (alan)" });
  await grace.inspect("roster-link");
  await grace.press("Link the two");
  await grace.sees("1 student yet to accept");

  await grace.press("Manage Ada Lovelace");
  await grace.press("Reset the password");
  await ada.page.goto(await grace.page.getByLabel("Reset link").inputValue());
  await ada.fill({ "New password": "another password" }, "Set password");
  await ada.sees("Your courses");
});

test("the instructor reads the work, marks it and publishes", async () => {
  const [{ id }] = await instructor.get(`${course}/roster`);
  const files = {
    "src/index.ts": clan("Engines", { decide: 'if (hitPoints > 500) throw new Error("Too many"); return 10;' }).bytes,
    "test/clan.test.ts": strToU8("// Boundaries"),
    "uml.svg": strToU8(
      '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="40"><script>alert(1)</script><text y="25">Engines</text></svg>',
    ),
    "git-log.txt": strToU8("Add the factory"),
  };
  await instructor.post(
    `${classroom.path}/students/${id}/submissions`,
    formOf({ fileName: "a.zip", bytes: zipSync(files) }),
  );
  await classroom.evaluate({ final: true });

  await grace.page.goto(`${server.url}${classroom.path}/grades`);
  await grace.follow("Ada Lovelace");
  await grace.sees("getClanMembers");
  await grace.fill(
    {
      Design: "18",
      Style: "15.5",
      "Unit tests": "12",
      "Use of git": "20",
      "Comment for the student": "Well factored.",
    },
    "Save marks",
  );
  await grace.sees("78 of 100");
  await grace.page.getByText("Override a mark").click();
  await grace.page.getByLabel("Points").pressSequentially("1,5");
  await grace.fill({ Reason: "A slip" }, "Save override");
  await grace.sees("67 of 100");
  await grace.fill({ Points: "19.5" }, "Save override");
  await grace.sees("85 of 100");
  await grace.inspect("grade");
  await grace.press("git-log.txt");
  await grace.sees("Add the factory");
  await grace.press("uml.svg");
  await expect.poll(() => grace.page.evaluate("document.querySelector('.diagram')?.naturalWidth")).toBe(90);
  await grace.follow("Next");
  await grace.sees("2 of 3");
  expect(await grace.page.getByLabel("Design").inputValue()).toBe("");
  await grace.page.getByLabel("Design").fill("1");
  const asked = grace.page.waitForEvent("dialog");
  await grace.follow("Previous");
  expect((await asked).message()).toContain("not saved");
  await grace.sees("1 of 3");
  expect(await grace.page.getByLabel("Design").inputValue()).toBe("18");

  await grace.follow("Grades of Melee");
  await grace.press("Publish the marks");
  await grace.sees("Withdraw the marks");
  await ada.page.goto(`${server.url}${classroom.path}/marks`);
  await ada.sees("Well factored.");
  expect(await ada.text()).toMatch(/A slip.*85 of 100.*clanmelee check \. --game melee --hit-points \d+/s);
  await ada.inspect("my-marks");
});

// Firefox saves a file that a script has made, but Playwright does not hear of it.
test.skipIf(IS_FIREFOX)("the gradebook comes back filled", async () => {
  await upload("Gradebook file", `${gradebookWith("")}Gone,Gus,gus,,\n`);
  await grace.page.getByLabel("Column to fill").selectOption({ index: 2 });
  await grace.page.getByLabel("With", { exact: true }).selectOption("overall");
  await grace.sees("The column is out of 20");
  await grace.type("Scale to", "1,000");
  await grace.sees("Scale to: 1,000 can be read in two ways.");
  await grace.type("Scale to", "20,0");
  await grace.page.getByRole("cell", { name: "17", exact: true }).waitFor();
  const [download] = await Promise.all([
    grace.page.waitForEvent("download"),
    grace.press("Download the filled gradebook"),
  ]);
  expect(await readFile(await download.path(), "utf8")).toBe(`${gradebookWith("17")}Gone,Gus,gus,,\n`);
  await grace.inspect("grades");
});
