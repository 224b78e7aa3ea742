import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { freshLocation, PASSWORD, startServer, temporaryFolder } from "../server/index.ts";
import { clan } from "../server/support/clans.ts";
import { launchBrowser, IS_FIREFOX } from "./launch.ts";
import { Visitor } from "./visitor.ts";

// One story: each test goes on where the one before it stopped.
const cleanUp = new AsyncDisposableStack();
afterAll(() => cleanUp.disposeAsync());
const browser = cleanUp.use(await launchBrowser());
const location = cleanUp.use(await freshLocation());
const { path: folder } = cleanUp.use(await temporaryFolder());
const server = cleanUp.use(await startServer(location));
const grace = await Visitor.arrive(browser);
const ada = await Visitor.arrive(browser, { colorScheme: "dark" });
let joinLink: string;
let tournament: string;

test("the set-up form alone leads to a finished leaderboard", async () => {
  await grace.page.goto(`${server.url}/setup?token=${server.setupToken}`);
  await grace.sees("Create the first instructor");
  await grace.inspect("setup");
  await grace.fill({ Name: "Grace Hopper", Email: "grace@example.edu", Password: PASSWORD }, "Create account");
  await grace.page.getByRole("link", { name: "Present" }).waitFor({ timeout: 60_000 });
  expect(await grace.page.getByRole("table").innerText()).toContain("Owls");
  await grace.inspect("example");
});

test("an instructor opens a course and a tournament", async () => {
  await grace.follow("ClanMelee");
  await grace.sees("New course");
  await grace.inspect("home");
  await grace.field("Course name").fill("Design Patterns");
  await grace.page.evaluate(
    "{ const form = document.querySelector('form'); form.requestSubmit(); form.requestSubmit(); }",
  );
  joinLink = await grace.page.getByLabel("Join link").inputValue();
  const courses = (await (await grace.page.request.get(`${server.url}/api/courses`)).json()) as { name: string }[];
  expect(courses.filter(({ name }) => name === "Design Patterns")).toHaveLength(1);
  await grace.inspect("course");
  await grace.fill({ "Tournament name": "Autumn melee" }, "Create tournament");
  await grace.fill({ Memory: "1" }, "Save settings");
  await grace.sees(/^Memory: .*16/);
  grace.expectFailedRequest("400");
  await grace.fill({ Tiers: "100, 1.500" }, "Save settings");
  expect(await grace.page.locator("input:invalid").getAttribute("name")).toBe("hitPoints");
  await grace.fill({ Tiers: "100, 1,500" }, "Save settings");
  expect(await grace.page.locator("input:invalid").getAttribute("name")).toBe("hitPoints");
  await grace.fill({ Tiers: "100, 10000", "Rounds in each tier": "2", Bonus: "7, 4", Memory: "80" }, "Save settings");
  await grace.sees("Saved.");
  tournament = grace.page.url().replace("/settings", "");
  for (const name of ["owls", "giants"]) await grace.page.getByLabel(name).check();
  await grace.press("Save opponents");
  await expect.poll(() => grace.page.getByText("Saved.").count()).toBe(2);
  await grace.page.reload();
  expect(await grace.page.getByLabel("Memory", { exact: true }).inputValue()).toBe("80");
  await grace.inspect("settings");
});

test("a student joins by the link, and hands in the starter as a folder", async () => {
  await ada.page.goto(joinLink);
  await ada.sees("Join code");
  await ada.inspect("join");
  await ada.fill({ Name: "Ada Lovelace", Email: "ada@example.edu", Password: PASSWORD }, "Join");
  await ada.follow("Autumn melee");
  await ada.sees("No results yet");
  await ada.inspect("empty-leaderboard");
  await ada.follow("Hand in your clan");

  const [download] = await Promise.all([ada.page.waitForEvent("download"), ada.follow("Download the starter")]);
  const files = { ...unzipSync(await readFile(await download.path())), "node_modules/x/index.js": new Uint8Array(1) };
  for (const [path, bytes] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), bytes);
  }
  // WebDriver BiDi can neither choose a folder nor drop one.
  if (IS_FIREFOX) {
    const zip = { name: "starter.zip", mimeType: "application/zip", buffer: await readFile(await download.path()) };
    await ada.page.getByLabel("Choose a file").setInputFiles(zip);
  } else await ada.page.getByLabel("Choose a folder").setInputFiles(folder);
  await ada.sees("Likely mark: 20 of 20");
  const sent = await ada.page.request.get(`${ada.page.url().replace("/submissions", "/api/submissions")}/file`);
  expect(Object.keys(unzipSync(await sent.body())).join()).not.toContain("node_modules");
});

test("a dropped folder that checks worse has its problem marked, and can be taken back", async () => {
  await ada.follow("Autumn melee");
  const { bytes } = clan("<b>Bold</b>", { extra: 'const wrong: number = "text";' });
  await using dropped = await temporaryFolder();
  await writeFile(join(dropped.path, "clan.ts"), bytes);
  if (IS_FIREFOX) await ada.page.getByLabel("Choose a file").setInputFiles(join(dropped.path, "clan.ts"));
  else await ada.drop(dropped.path, "Drop a folder");
  await ada.sees("Version 2 of <b>Bold</b>");
  expect(await ada.page.locator('[data-marked="error"]').first().innerText()).toMatch(/const wrong.*\n+error:/);
  await ada.inspect("submission");
  await ada.press("Switch back");
  await ada.sees("Enter this version");
  await ada.follow("Autumn melee");
  await expect
    .poll(() => ada.page.getByRole("listitem").filter({ hasText: "entered" }).innerText())
    .toContain("Version 1");
  await ada.inspect("my-clan");
});

test("a file that does not compile is rejected, and says what to do", async () => {
  const file = { name: "broken.ts", mimeType: "text/plain", buffer: Buffer.from("export default class {") };
  await ada.page.getByLabel("Choose a file").setInputFiles(file);
  await ada.sees("This version cannot play");
  await ada.inspect("rejected");
  await ada.follow("Autumn melee");
  await ada.sees("Your newest upload, version 3, was rejected. Version 1 is entered.");
  await ada.sees(/Likely mark: 15 of 20 1 error type at clan.ts:2/);
});

test("a student spars", async () => {
  await ada.press("Spar");
  await ada.page.getByRole("link", { name: "Present" }).waitFor({ timeout: 60_000 });
  expect(await ada.page.locator("tr.mine").innerText()).toContain("<b>Bold</b>");
  await ada.page.goto(`${tournament}/mine`);
  await ada.sees(/Sparring of version 2.*Rank \d+ of \d+, with \d+ win/);
  await ada.inspect("my-clan-sparred");
});

test("the instructor reads the source and evaluates, and only staff see owners", async () => {
  await grace.follow("Submissions");
  await grace.sees("1 of 1 have a version entered");
  await grace.inspect("students");
  await grace.follow("Version 3");
  await grace.follow("Version 2");
  await grace.sees("wrong");
  await grace.page.goto(`${tournament}/evaluations`);
  await grace.fill({ Seed: "journey" }, "Start a practice");
  await grace.page.getByRole("link", { name: "Present" }).waitFor();
  expect(await grace.page.getByRole("table").innerText()).toContain("Ada Lovelace");

  await ada.page.goto(tournament);
  expect(await ada.page.getByRole("table").innerText()).not.toContain("Ada Lovelace");
  await ada.inspect("leaderboard");
  await ada.follow(/^Round 1/);
  await ada.sees(/Why did I (lose|win)\?/);
  await ada.inspect("round");
});

test("a presentation reveals the rounds by keyboard, and ends on the podium", async () => {
  await grace.follow("Present");
  await grace.sees("4 rounds to go");
  for (let round = 1; round <= 4; round++) {
    expect(await grace.page.locator(".played").count()).toBe(round - 1);
    await grace.page.keyboard.press("ArrowRight");
    await grace.sees(`Round ${round} · tier`);
  }
  await grace.page.keyboard.press("Escape");
  await grace.page.reload();
  await grace.sees("Round 4 · tier");
  await grace.inspect("presentation");
  await grace.page.bringToFront();
  await grace.page.keyboard.press("Enter");
  await grace.page.getByRole("list", { name: "Podium" }).waitFor();
  await grace.inspect("podium");
  await grace.press("Leave");
});

test("a rerun is kept beside the first, and a long evaluation can be cancelled", async () => {
  const first = grace.page.url().replace("/present", "");
  await grace.press("Rerun");
  await grace.page.waitForURL((url) => url.href !== first);
  await grace.page.getByRole("link", { name: "Present" }).waitFor();
  await grace.page.goto(`${tournament}/settings`);
  await grace.fill({ Tiers: "10000000", "Rounds in each tier": "200" }, "Save settings");
  await grace.sees("Saved.");
  await grace.follow("Evaluations");
  await grace.press("Start the final");
  await grace.sees(/[1-9]\d* of 200 rounds, about/);
  await grace.inspect("live");
  await grace.press("Cancel");
  await grace.sees("does not count");
  await grace.page.goto(`${tournament}/evaluations`);
  await grace.sees(/^cancelled$/);
  expect(await grace.page.getByRole("link", { name: "Practice" }).count()).toBe(2);
  await grace.inspect("evaluations");
});

test("the public link shows clans but no people, until it is withdrawn", async () => {
  await grace.follow("Settings");
  await grace.press("Make a link");
  const guest = await Visitor.arrive(browser);
  const link = await grace.page.getByLabel("Link", { exact: true }).inputValue();
  await guest.page.goto(link);
  await guest.sees("Owls");
  expect(await guest.text()).not.toContain("Ada");
  await guest.inspect("public");
  await guest.follow(/^Round 3/);
  await guest.sees("Where the hit points went");

  await grace.press("Withdraw");
  await grace.sees("Make a link");
  await guest.page.goto(link);
  await guest.sees("This page cannot be shown");
  guest.expectFailedRequest("404");
  await guest.inspect("error");
});

test("the rules and the API's reference are in the app", async () => {
  await ada.follow("Rules");
  await ada.sees("The rules of Clan Melee");
  await ada.inspect("rules");
  await ada.follow("API");
  await ada.page.getByText("/api/login").click();
  await ada.sees("password: string");
  await ada.inspect("reference");
});

test("a changed password lets its owner back in, at the page that she asked for", async () => {
  await ada.follow("Account");
  await ada.fill({ "Present password": PASSWORD, "New password": `${PASSWORD}!` }, "Change password");
  await ada.sees("Changed.");
  await ada.inspect("account");
  await ada.press("Log out");
  await ada.page.waitForURL("**/login");
  await ada.sees("New here?");
  await ada.inspect("login");
  await ada.page.goto(tournament);
  await ada.fill({ Email: "ada@example.edu", Password: PASSWORD }, "Log in");
  await ada.sees("The email or the password is wrong.");
  await ada.fill({ Password: `${PASSWORD}!` }, "Log in");
  await ada.sees("Standings");
});

test("the leaderboard page loads at most 200 KB of script", async () => {
  const { page } = await Visitor.arrive(browser, { storageState: await grace.page.context().storageState() });
  await page.goto(tournament);
  await page.getByRole("table").waitFor();
  const bytes = await page.evaluate(() =>
    (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
      .filter(({ name }) => name.endsWith(".js"))
      .reduce((sum, script) => sum + script.encodedBodySize, 0),
  );
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(200_000);
});
