import type { Runner } from "@clanmelee/sdk/maze-runner";
import { afterAll, expect, test } from "vitest";
import Scavenger from "../../games/maze-runner/bots/scavenger/src/index.ts";
import TreasureHunter from "../../games/maze-runner/bots/treasure-hunter/src/index.ts";
import { playOut } from "../../games/maze-runner/src/rules/test-runs.ts";
import { Classroom, freshLocation, PASSWORD, setUpInstructor, startServer } from "../server/index.ts";
import { launchBrowser } from "./launch.ts";
import { Visitor } from "./visitor.ts";

const [TICK_MS, RETRY_MS] = [200, 2000];
const KEYS = { up: "w", right: "d", down: "s", left: "a", fire: "x", toggle: "t" };

// One story: each test goes on where the one before it stopped.
const cleanUp = new AsyncDisposableStack();
afterAll(() => cleanUp.disposeAsync());
const browser = cleanUp.use(await launchBrowser());
const server = cleanUp.use(await startServer(cleanUp.use(await freshLocation())));
const instructor = await setUpInstructor(server);
const classroom = await Classroom.open(instructor, { repeat: 1 }, "maze-runner");
const grace = await Visitor.arrive(browser);
const { page } = grace;
await grace.holdIntervals(TICK_MS, RETRY_MS);

const gauge = (name: string) => page.locator(`dt:text-is("${name}") + dd`).innerText();
const place = () => page.getByRole("img", { name: /^The runner is at/ }).getAttribute("aria-label");
const scrolled = () => page.getByRole("group", { name: "Maze", exact: true }).evaluate((it) => it.scrollLeft);

async function make(move: string) {
  for (const word of move.split(" ")) if (word !== "wait") await page.keyboard.press(KEYS[word]);
  await grace.fireInterval(TICK_MS);
}

async function start(difficulty: "easy" | "hard", runner: Runner = new Scavenger()) {
  await page.getByLabel(new RegExp(`^${difficulty}`, "i")).check();
  const dealt = page.waitForResponse(/\/runs$/);
  await grace.press("Start the game");
  await grace.sees("Ready… 3");
  // Once the countdown moves, the page is listening.
  while (await page.getByText("Ready… 3").count()) await make("wait");
  return playOut(runner, difficulty, (await (await dealt).json()).luck);
}

test("anyone can play, unranked, with an avatar and images that stay in the browser", async () => {
  await page.goto(`${server.url}/play/maze-runner`);
  await page.getByLabel("Fox").check();
  await page.getByText("Your own images").click();
  const writes: string[] = [];
  page.on("request", (request) => request.method() !== "GET" && writes.push(request.url()));
  const choose = (name: string, buffer: Buffer) =>
    page.getByLabel("Image for Coin").setInputFiles({ name, mimeType: "image/png", buffer });
  await choose("notes.png", Buffer.from("no picture"));
  await grace.sees("notes.png cannot be read as a picture");
  await choose("emblem.png", await page.locator(".brand").screenshot());
  await grace.sees("Reset");
  await grace.inspect("maze-menu");

  await page.reload();
  expect(await page.getByLabel("Fox").isChecked()).toBe(true);
  const fox = await page.locator("label", { hasText: "Fox" }).locator("svg").innerHTML();
  await grace.press("Start the game");
  await grace.sees("Unranked: not logged in");
  expect(await page.locator(".tile-board [id$=player]").innerHTML()).toSatisfy(
    (art) => art !== "" && fox.endsWith(art),
  );
  expect(await page.getByRole("list", { name: "Legend" }).locator("b").allInnerTexts()).toEqual(
    expect.arrayContaining(["Guard", "Chaser", "Shooter", "Big bomb", "Armour"]),
  );
  expect(await page.locator(".tile-board [id$=coin] image").getAttribute("href")).toMatch(/^data:image\/png/);
  expect([writes, grace.errors]).toEqual([[], []]);
  await grace.press("Menu");
  await page.getByText("Your own images").click();
  await grace.press("Reset Coin");
  expect(await page.locator("image").count()).toBe(0);
});

test("a maze is played to the exit by keyboard, and the verified score is in the menu", async () => {
  await page.goto(`${server.url}${classroom.path}/play`);
  await grace.fill({ Email: "grace@example.edu", Password: PASSWORD }, "Log in");
  expect(await page.getByLabel("Fox").isChecked()).toBe(false);
  const { moves, run } = await start("easy", new TreasureHunter());
  // The run arrives, but the answer is lost.
  await page.route("**/high-scores", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  for (const move of moves) await make(move);
  await grace.sees("The server has not confirmed your run yet");
  expect(await grace.text()).not.toMatch(/Ranked|for time =/);
  grace.expectFailedRequest("ERR_FAILED");
  await grace.fireInterval(RETRY_MS);
  await grace.sees("That is your best!");
  const score = await gauge("Score");
  expect((await grace.text()).match(/[\d,]+(?= points)/g)?.slice(0, 2)).toEqual([score, score]);
  expect(await gauge("Bullets")).toBe(String(run.me.bullets));
  await grace.inspect("maze-escaped");
  await grace.press("Menu");
  await page.getByRole("row", { name: /^1 Grace/ }).waitFor();
});

test("a run that ends without a connection is handed in after a reload", async () => {
  const { moves } = await start("easy");
  await page.route("**/high-scores", (route) => route.abort(), { times: 1 });
  for (const move of moves) await make(move);
  await grace.sees("The server has not confirmed your run yet");
  grace.expectFailedRequest("ERR_FAILED");
  await grace.inspect("maze-unconfirmed");
  await page.reload();
  await grace.sees("Verified:");
});

test("a run is no longer called ranked once the server would refuse it", async () => {
  await start("easy");
  await grace.sees(/^Ranked$/);
  await page.evaluate("{ const { now } = Date; Date.now = () => now() + 96_000; }");
  await make("wait");
  await grace.sees("Unranked: paused for too long");
  await instructor.post("/games/maze-runner/runs", { board: "easy" });
  await grace.sees("Unranked: you started another run");
  await page.reload();
});

test("a large maze scrolls by its buttons and by mouse", async () => {
  await start("hard");
  await grace.press("Scroll right");
  const nudged = await scrolled();
  expect(nudged).toBeGreaterThan(0);
  await page.mouse.move(400, 300);
  await page.mouse.down();
  await page.mouse.move(500, 300);
  await page.mouse.up();
  expect(await scrolled()).toBe(nudged - 100);
  await page.mouse.wheel(100, 0);
  await expect.poll(scrolled).toBe(nudged);
});

test("the buttons on the screen play too, the timer runs, and a pause stops it", async () => {
  for (const buttons of [["Swap"], ["Fire", "Move up"]]) {
    for (const name of buttons) await grace.press(name);
    await make("wait");
  }
  for (let tick = 0; tick < 3; tick++) await make("wait");
  expect([(await gauge("Weapon")).trim(), await gauge("Bullets"), await gauge("Time")]).toEqual(["Gun", "5", "119 s"]);
  await grace.inspect("maze-hard");
  await page.keyboard.press("p");
  for (let tick = 0; tick < 5; tick++) await make("wait");
  expect(await gauge("Time")).toBe("119 s");
});

test("undo and redo work, and the run is then not handed in", async () => {
  await grace.press("Menu");
  const { moves } = await start("easy");
  const atStart = await place();
  const steps = moves.findIndex((move) => move in KEYS && move !== "toggle") + 1;
  for (const move of moves.slice(0, steps)) await make(move);
  const moved = await place();
  await page.keyboard.press("z");
  expect(await place()).toBe(atStart);
  await page.keyboard.press("y");
  expect([await place(), moved === atStart]).toEqual([moved, false]);
  for (const move of moves.slice(steps)) await make(move);
  await grace.sees("You escaped!");
  await grace.sees("Unranked: you used undo");
  expect(await grace.text()).not.toMatch(/Verified|replaying/);
});

test("a round's replay scrubs through each runner's moves on the play screen", async () => {
  await instructor.call("PUT", `${classroom.path}/opponents`, { examples: ["scavenger", "treasure-hunter"] });
  const { id, standings } = await classroom.evaluate({ seed: "replay" });
  await page.goto(`${server.url}/evaluations/${id}/rounds/1`);
  await page.getByLabel("Position").fill("60");
  await grace.inspect("maze-replay");
  for (const [index, { scores }] of standings.entries()) {
    await page.getByLabel("Whose run").selectOption({ index });
    await page.getByLabel("Position").press("End");
    expect(await gauge("Score")).toBe(scores![0].value.toLocaleString("en"));
  }
});

test.each([
  ["an older", -1, "Its results stand as they were recorded."],
  ["a newer", 1, "Reload the page."],
])("a round of %s version of the rules shows its places, and no replay", async (_, step, advice) => {
  const { evaluation, standings } = await instructor.get(`${classroom.path}/leaderboard`);
  const rulesVersion = evaluation.rulesVersion + step;
  const address = `${server.url}/api/evaluations/${evaluation.id}`;
  await page.route(address, async (route) => {
    await route.fulfill({ json: { ...(await (await route.fetch()).json()), rulesVersion } });
  });
  await page.goto(`${server.url}/evaluations/${evaluation.id}/rounds/1`);
  await grace.sees(
    `This round cannot be replayed. It was played by version ${rulesVersion} of the rules, and this page has version ${evaluation.rulesVersion}. ${advice}`,
  );
  const names = page.getByRole("group", { name: "Places" }).locator("tbody th");
  expect(await names.allInnerTexts()).toEqual(standings.map(({ name }) => expect.stringContaining(name)));
  expect(await page.getByLabel("Position").count()).toBe(0);
  await grace.inspect("maze-other-rules");
  await page.unroute(address);
});

test("an instructor sets the difficulty", async () => {
  await page.goto(`${server.url}${classroom.path}/settings`);
  await page.getByLabel(/^Hard/).check();
  await grace.press("Save settings");
  await grace.sees("Saved.");
  expect((await instructor.get(classroom.path)).settings).toMatchObject({ difficulty: "hard", repeat: 1 });
});
