// Makes the manual's pictures from a real server. See docs/contributing.md.
import { join } from "node:path";
import { ROOT } from "@clanmelee/runner";
import type { Locator } from "playwright-core";
import { launchBrowser } from "../../test/browser/launch.ts";
import { Visitor } from "../../test/browser/visitor.ts";
import { Classroom, PASSWORD, setUpInstructor, startServer, temporaryFolder } from "../../test/server/index.ts";
import { fixSeeds } from "../../test/support/fixed-seeds.ts";
import { fillClass, GRADEBOOK, LISTED_TWICE, MARKED, markClass } from "./class.ts";

const WIDTH = 1200;

// The same seeds give the same results, so a picture changes only with its page or the date on it.
fixSeeds("screenshots");
await using folder = await temporaryFolder();
await using server = await startServer({ dataFolder: folder.path });
await using browser = await launchBrowser();
const classroom = await Classroom.open(await setUpInstructor(server));
const grace = await Visitor.arrive(browser, {
  viewport: { width: WIDTH, height: 800 },
  locale: "en-US",
  timezoneId: "UTC",
});
const { page } = grace;

const open = (path: string): Promise<unknown> => page.goto(server.url + path);
const card = (title: string): Locator =>
  page.locator(".card", { has: page.getByRole("heading", { name: title, exact: true }) });

/** Saves the page's whole width, or one card, down to the end of `last`. */
async function save(file: string, last: Locator, only?: Locator): Promise<void> {
  await last.waitFor();
  await page.locator(".loading").first().waitFor({ state: "detached" });
  await page.mouse.move(0, 0);
  await page.evaluate("document.activeElement.blur(), scrollTo(0, 0), document.fonts.ready");
  const { x, y, width } = only ? (await only.boundingBox())! : { x: 0, y: 0, width: WIDTH };
  const end = (await last.boundingBox())!;
  const clip = { x, y, width, height: end.y + end.height - y + (last === only ? 0 : 8) };
  await page.screenshot({ path: join(ROOT, "docs", file), fullPage: true, clip });
  console.log(`docs/${file}`);
}

await fillClass(classroom);
await open(`/courses/${classroom.course.id}`);
await grace.fill({ Email: "grace@example.edu", Password: PASSWORD }, "Log in");

await grace.follow("Roster and staff");
await grace.press(`Manage ${LISTED_TWICE.name}`);
await page.getByLabel("The same student as").selectOption({ index: 1 });
await save("images/linking.png", page.getByRole("button", { name: "Link the two" }), card("People"));
await grace.press("Link the two");
await grace.sees("1 student yet to accept");

await open(`${classroom.path}/deadlines`);
await page.getByLabel("Uploads count until").fill(`${new Date().getFullYear() + 1}-03-15T23:59`);
await grace.press("Save deadline");
await grace.sees("Give extension");
for (const day of ["Tuesday", "Friday"]) await page.getByLabel(day).check();
await grace.press("Save schedule");
await grace.sees("The next is on");
await page.reload();
await save("images/deadlines.png", card("Scheduled practices"));

await classroom.evaluate({ final: true });
await open(`${classroom.path}/evaluations`);
await save("images/final.png", card("The final"));
await grace.press("Publish the results");
await grace.sees("The seed is:");

await open(classroom.path);
await save("screenshot.png", card("Standings"));

await markClass(classroom);
await open(`${classroom.path}/grades`);
await page.getByLabel("Gradebook file").setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer: GRADEBOOK });
await grace.sees("Download the filled gradebook");
const gradebook = card("Fill your gradebook");
await save("images/gradebook.png", gradebook, gradebook);

await grace.follow(MARKED.name);
await save("images/marking.png", card("Marking"));
