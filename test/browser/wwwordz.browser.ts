import { join } from "node:path";
import { ROOT } from "@clanmelee/runner";
import { pointsFor, Table } from "@clanmelee/sdk/wwwordz";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { SESSION_COOKIE } from "../../apps/api/src/http/tokens.ts";
import { sumPoints } from "../../games/wwwordz/src/rules/scoring.ts";
import { solve } from "../../games/wwwordz/src/levels/solve.ts";
import { trace } from "../../games/wwwordz/src/rules/trace.ts";
import { wordList } from "../../games/wwwordz/src/word-list.ts";
import { Caller, Classroom, setUpInstructor } from "../server/index.ts";
import { enrolCrowd } from "../server/support/crowd.ts";
import { openPlatform } from "../server/support/platform.ts";
import { launchBrowser } from "./launch.ts";
import { Visitor } from "./visitor.ts";

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 700 }, colorScheme: "dark" } as const;

const [browser, platform] = await Promise.all([launchBrowser(), openPlatform()]);
const instructor = await setUpInstructor(platform);
afterAll(async () => {
  await browser.close();
  await platform.close();
});

async function arrive(token?: string, options = {}) {
  const visitor = await Visitor.arrive(browser, options);
  onTestFinished(() => visitor.page.close());
  if (token) await visitor.page.context().addCookies([{ name: SESSION_COOKIE, value: token, url: platform.url }]);
  return visitor;
}

async function openRounds(stageSeconds: object) {
  const { course, path } = await Classroom.open(instructor, { stageSeconds }, "wwwordz");
  const tokens = await enrolCrowd(platform.store.db, course.id, ["Ada", "Bob <b>"]);
  return { tokens, path, url: `${platform.url}${path}/play` };
}

/** Waits until the table can be played on. */
async function lookAtTable({ page }: Visitor) {
  await page.getByLabel("Word", { exact: true }).waitFor();
  const tiles = page.getByRole("group", { name: "Table" }).getByRole("button");
  const table = new Table((await tiles.allTextContents()).join(""));
  const tilesOf = (word) => trace(table, word).map((cell) => tiles.nth(table.cells.indexOf(cell)));
  async function pointsAlong(word) {
    const boxes = await Promise.all(tilesOf(word).map((tile) => tile.boundingBox()));
    return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  }
  return { table, words: solve(table, wordList().words), tilesOf, pointsAlong };
}

async function type({ page }: Visitor, word: string) {
  await page.keyboard.type(word);
  await page.keyboard.press("Enter");
}

async function rankingOf({ page }: Visitor) {
  const rows = page.getByRole("group", { name: "Ranking" }).locator("tbody tr");
  await rows.first().waitFor();
  return (await rows.allInnerTexts()).map((row) =>
    row
      .replaceAll(",", "")
      .trim()
      .split(/\s*\t\s*/),
  );
}

// A browser that is too slow for one round is in the next, so a busy machine only makes this longer.
test("by the real clock, a player who has joined is taken through the stages to the ranking", async () => {
  const { tokens, url } = await openRounds({ join: 2, play: 1, report: 1, ranking: 2 });
  const ada = await arrive(tokens[0]);
  await ada.page.goto(url);
  await ada.press("Join");
  await ada.page.getByRole("row", { name: "1 Ada (you) 0 0" }).waitFor();
});

test(
  "two browsers play live rounds by keyboard, mouse and touch, through a reload, an outage and a wrong clock",
  { timeout: 180_000 },
  async () => {
    // A stage outlasts the test, which moves all clocks on by one stage at a time.
    const SECONDS = 200;
    const { tokens, path, url } = await openRounds({ join: SECONDS, play: SECONDS, report: SECONDS, ranking: SECONDS });
    const [ada, bob] = await Promise.all([arrive(tokens[0]), arrive(tokens[1], PHONE)]);
    const both = (act) => Promise.all([ada, bob].map(act));
    const realNow = Date.now;
    let skipped = 0;
    const clock = vi.spyOn(Date, "now").mockImplementation(() => realNow() + skipped);
    onTestFinished(() => clock.mockRestore());
    async function nextStage() {
      skipped += SECONDS * 1000;
      await both(({ page }) => page.clock.fastForward(SECONDS * 1000));
    }
    await ada.page.clock.install({ time: "1999-01-01" });
    await bob.page.clock.install({ time: "2077-01-01" });

    const opened = realNow();
    await both(({ page }) => page.goto(url));
    await ada.sees("Join now to play this round");
    await both((player) => player.press("Join"));
    await both((player) => player.sees("You are in"));
    for (const shown of await both(({ page }) => page.getByRole("timer").innerText())) {
      expect(SECONDS - Number(shown)).toSatisfy((gone) => gone >= 0 && gone <= (realNow() - opened) / 1000);
    }
    await ada.inspect("words-join");

    await nextStage();
    const [desk, phone] = await both(lookAtTable);
    const { words } = desk;
    await type(ada, words[0].toUpperCase());
    await type(ada, words[0]);
    await ada.sees("already");
    await ada.page.reload();
    await lookAtTable(ada);
    const [from, ...onward] = await desk.pointsAlong(words[1]);
    await ada.page.mouse.move(from.x, from.y);
    await ada.page.mouse.down();
    for (const { x, y } of onward) await ada.page.mouse.move(x, y, { steps: 4 });
    await ada.page.mouse.up();
    for (const tile of desk.tilesOf(words[2])) await tile.click();
    await ada.page.keyboard.press("Enter");
    const noWord = desk.table.cells
      .map(({ letter }) => letter)
      .join("")
      .replace(/(....)(.)(.)(.)(.).*/, "$1$5$4$3$2");
    await type(ada, noWord);
    for (const tile of desk.tilesOf(words[3])) await tile.press("Space");

    const tapped = phone.tilesOf(words.at(-1));
    for (const tile of [...tapped, tapped.at(-1)]) await tile.tap();
    const finger = await bob.page.context().newCDPSession(bob.page);
    for (const [index, point] of (await phone.pointsAlong(words[0])).entries()) {
      await finger.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [point] });
    }
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await bob.sees("2 words");
    await Promise.all([ada.inspect("words-play"), bob.inspect("words-play-phone")]);
    await ada.press("Add");

    await bob.page.context().setOffline(true);
    await bob.fill({ Word: words[4] }, "Add");
    await nextStage();
    await bob.sees("The server cannot be reached");
    await bob.page.context().setOffline(false);
    await both((player) => player.sees("Your answer is in"));
    expect(bob.errors.splice(0).filter((error) => !error.includes("ERR_INTERNET_DISCONNECTED"))).toEqual([]);

    await nextStage();
    const [byAda, byBob] = [words.slice(0, 4), [words[0], words[4], words.at(-1)]].map(sumPoints);
    expect(await rankingOf(ada)).toEqual([
      [1, "Ada (you)", byAda, byAda].map(String),
      [2, "Bob <b>", byBob, byBob].map(String),
    ]);
    expect((await rankingOf(bob)).map(([, name]) => name)).toEqual(["Ada", "Bob <b> (you)"]);
    await ada.sees(`Not in the word list: ${noWord}`);
    await bob.sees(`You found 3 of ${words.length} words`);
    await Promise.all([ada.inspect("words-ranking"), bob.inspect("words-ranking-phone")]);

    await bob.press("Leave");
    await bob.page.reload();
    await bob.sees("That was your last round");
    await nextStage();
    await ada.sees("You are in");
    await nextStage();
    const [next, fromPhone, unsent] = (await lookAtTable(ada)).words;
    const adaOnPhone = new Caller(platform.url, tokens[0]);
    const { round } = await adaOnPhone.get(`${path}/live`);
    await adaOnPhone.post(`${path}/live/answers`, { round, answer: [fromPhone] });
    await Promise.all([ada.page.waitForResponse(/answers$/), type(ada, next)]);
    await ada.page.route("**/answers", (route) => route.abort());
    await type(ada, unsent);
    await ada.follow("Leaderboard");
    await bob.sees("You are watching");
    await nextStage();
    await nextStage();
    const earned = sumPoints([next, fromPhone]);
    expect(await rankingOf(bob)).toEqual([[1, "Ada", earned, byAda + earned].map(String)]);
    await ada.follow(/^Play$/);
    await ada.sees(new RegExp(`You found 2 of .* for ${earned.toLocaleString("en")} of`));
    await ada.sees(`earned nothing: ${unsent}`);
    expect(ada.errors.splice(0).filter((error) => !error.includes("ERR_FAILED"))).toEqual([]);

    const teacher = await arrive(instructor.token);
    await teacher.page.goto(url);
    await teacher.press("End this round");
    await teacher.sees(`Staff ended round ${round} early`);
    await teacher.inspect("words-ended");
    await ada.sees("You are in");
    // A page may ask for a stage of the round that has just been ended.
    expect([...ada.errors, ...bob.errors].filter((error) => !error.includes("409"))).toEqual([]);
  },
);

test("outside a tournament, anyone can practise", async () => {
  const visitor = await arrive();
  await visitor.page.goto(`${platform.url}/rules/wwwordz`);
  await visitor.follow("Play it yourself");
  const { words, table } = await lookAtTable(visitor);
  await type(visitor, words[0]);
  await visitor.sees(`1 of ${words.length}, for ${pointsFor(words[0]).toLocaleString("en")} points`);
  await visitor.inspect("words-practice");
  await visitor.press("Show the solution");
  await visitor.sees(`You found 1 of ${words.length} words`);
  await visitor.press("New table");
  expect((await lookAtTable(visitor)).table.cells).not.toEqual(table.cells);
});

test("an instructor sets the stages, and watches the solvers' round", async () => {
  await using _worker = await platform.startWorker();
  const classroom = await Classroom.open(instructor, { repeat: 1 }, "wwwordz");
  await classroom.enrol(["scholar", "rambler"].map((name) => join(ROOT, "games/wwwordz/bots", name)));
  const { id, rounds, standings } = await classroom.evaluate({ seed: "viewer" });
  const teacher = await arrive(instructor.token);
  await teacher.page.goto(`${platform.url}${classroom.path}/settings`);
  await teacher.fill({ "The play stage": "60" }, "Save settings");
  await teacher.sees("Saved.");
  expect((await instructor.get(classroom.path)).settings.stageSeconds).toEqual({
    join: 5,
    play: 60,
    report: 5,
    ranking: 5,
  });

  await teacher.page.goto(`${platform.url}/evaluations/${id}/rounds/1`);
  await teacher.sees(`Word ${Number(rounds[0].words)} of`);
  const points = () => teacher.page.locator(".entrants b").allInnerTexts();
  expect(await points()).toEqual(standings.map(({ scores }) => scores[0].value.toLocaleString("en")));
  await teacher.page.getByRole("radio", { name: "Rambler" }).check();
  await teacher.page.getByLabel("Position").fill("1");
  await teacher.inspect("words-replay");
  expect(Number((await points())[0].replaceAll(",", ""))).toBe(
    2 ** ((await teacher.page.locator(".taken").count()) - 2) - 1,
  );
});
