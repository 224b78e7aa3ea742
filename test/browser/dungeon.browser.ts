import { deriveState } from "@clanmelee/engine";
import type { Action } from "@clanmelee/sdk/dungeon";
import { afterAll, expect, test } from "vitest";
import { GOALS, type Design } from "../../games/dungeon/src/levels/design.ts";
import { makeLevels } from "../../games/dungeon/src/levels/index.ts";
import { finderFor, isGround, type Dungeon } from "../../games/dungeon/src/rules/dungeon.ts";
import { advance, startRun } from "../../games/dungeon/src/rules/run.ts";
import { Classroom, freshLocation, PASSWORD, setUpInstructor, startServer } from "../server/index.ts";
import { launchBrowser } from "./launch.ts";
import { Visitor } from "./visitor.ts";

const [TICK_MS, EXIT_PAUSE_MS] = [250, 1490];
const RANDOM_STATE = deriveState("browser");
const DESIGN: Design = { goals: [...GOALS], treasures: 2, enemies: { hunter: 1, strategist: 1, hound: 1, coward: 1 } };
const KEYS = { up: "ArrowUp", right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft", use: "Enter" };
const BOXES = ["sword", "arrows", "bomb", "key", "hover", "invisible", "treasure", "nothing"];

// One story: each test goes on where the one before it stopped.
const cleanUp = new AsyncDisposableStack();
afterAll(() => cleanUp.disposeAsync());
const browser = cleanUp.use(await launchBrowser());
const server = cleanUp.use(await startServer(cleanUp.use(await freshLocation())));
const instructor = await setUpInstructor(server);
const classroom = await Classroom.open(instructor, { repeat: 1 }, "dungeon");
const grace = await Visitor.arrive(browser);
const { page } = grace;
await grace.holdIntervals(TICK_MS, EXIT_PAUSE_MS);
await page.addInitScript(`crypto.getRandomValues = () => ${JSON.stringify(RANDOM_STATE)};`);

const place = () => page.getByRole("img", { name: /^The dungeon/ }).getAttribute("aria-label");
const shown = (sprite: string) => page.locator(`.tile-board use[href$="_${sprite}"]`).count();

function placeOf({ grid, hero }: Dungeon) {
  const { x, y } = grid.positionOf(hero.cell);
  return `The dungeon. The adventurer is at x ${x}, y ${y}.`;
}

async function type(...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

async function openBox(box: string) {
  await type("e");
  await page.getByRole("dialog").waitFor();
  await type(...Array(BOXES.indexOf(box)).fill("ArrowRight"), "Enter");
}

async function tickAfter(...keys: string[]) {
  await type(...keys);
  await grace.fireInterval(TICK_MS);
}

async function perform(...actions: Action[]) {
  for (const action of actions) {
    const [verb, box, count] = action.split(" ");
    if (box) await openBox(box);
    await tickAfter(...(count ? [count, "Enter"] : verb in KEYS ? [KEYS[verb]] : []));
  }
}

test("a level is played by the arrow keys, and the next begins at its entrance 1.49 s after the exit", async () => {
  const [first, second] = makeLevels(RANDOM_STATE, null);
  await page.goto(`${server.url}/play/dungeon`);
  await grace.sees("Into the dungeon");
  await grace.inspect("dungeon-menu");
  await page.setViewportSize({ width: 1366, height: 657 });
  await grace.press("Start the campaign");
  await grace.sees("Level 1 of 10");
  const { y, height } = (await page.locator(".tile-board").boundingBox())!;
  expect([y >= 0, y + height <= 657]).toEqual([true, true]);
  expect(await page.getByRole("list", { name: "Legend" }).locator("b").allInnerTexts()).toEqual(
    expect.arrayContaining(["Hunter", "Strategist", "Hound", "Coward", "Pit", "Floor switch", "Hover potion"]),
  );
  await grace.inspect("dungeon-start");
  await perform(...first.solution);
  await grace.sees("Level 1 passed!");
  await tickAfter("ArrowUp");
  await grace.sees("Level 1 of 10");
  await grace.fireInterval(EXIT_PAUSE_MS);
  await grace.sees("Level 2 of 10");
  await tickAfter();
  expect(await place()).toBe(placeOf(second.dungeon));

  await perform(...second.solution.slice(0, 3));
  const before = await place();
  await page.reload();
  await grace.sees("Level 2 of 10");
  expect([await place(), before === placeOf(second.dungeon)]).toEqual([before, false]);
  await type("p");
  await page.getByText("Time stands still until").waitFor({ state: "detached" });
});

test("the designer asks for goals and then for counts, and refuses what is impossible", async () => {
  await grace.press("Leave game");
  await grace.press("Design a game");
  expect(await page.getByRole("textbox").count()).toBe(0);
  for (const goal of await page.getByRole("checkbox").all()) await goal.uncheck();
  await grace.press("Next");
  await grace.sees("A game without a goal cannot be won.");
  for (const goal of await page.getByRole("checkbox").all()) await goal.check();
  await grace.press("Next");
  await grace.fill({ Treasures: "0" }, "Back");
  await grace.press("Next");
  await grace.press("Play this design");
  await grace.sees("The goal is to collect all treasure, but there is none.");
  expect(await page.locator("form label").allInnerTexts()).toEqual([
    "Treasures",
    "Hunters",
    "Strategists",
    "Hounds",
    "Cowards",
  ]);
  await grace.inspect("dungeon-designer");
  await grace.fill({ Treasures: "2" }, "Play this design");
  await grace.sees("Custom game");
});

const [{ dungeon, solution }] = makeLevels(RANDOM_STATE, DESIGN);
/** By the time that the key is needed, all the weapons have been picked up. */
const opening = solution.slice(0, solution.indexOf("equip key"));

test("E opens the inventory, Enter equips, arrows are counted, and F or an empty box puts away", async () => {
  await perform(...opening);
  await openBox("arrows");
  await type("4", "Enter");
  await grace.sees("From 1 to 3");
  await grace.inspect("dungeon-inventory");
  await tickAfter("Backspace", "2", "Enter");
  await grace.sees("2 arrows");
  await tickAfter("Enter");
  await grace.sees("No enemy is within the arrow's reach.");
  await tickAfter("f");
  await grace.sees("In hand: nothing");
  await perform("equip sword");
  await grace.sees("5 hits left");
  await openBox("nothing");
  await tickAfter();
  await grace.sees("In hand: nothing");
});

test("D drops a bomb, L lights it and P pauses it; it burns down in three frames and kills, and R tries again", async () => {
  await perform("equip bomb");
  await tickAfter("d");
  expect(await page.locator('.tile-board > use[href$="_bomb"]').count()).toBe(1);
  await tickAfter("l");
  await type("p");
  for (let tick = 0; tick < 9; tick++) await tickAfter();
  const frames = [];
  for (let tick = 0; tick < 8; tick++) {
    for (const frame of ["long-fuse", "half-fuse", "short-fuse"]) if (await shown(frame)) frames.push(frame);
    await (tick === 0 ? tickAfter("Enter") : tickAfter());
  }
  expect([...new Set(frames), frames.length]).toEqual(["long-fuse", "half-fuse", "short-fuse", 8]);
  expect(await shown("blast")).toBeGreaterThan(2);
  await grace.sees("You stood too near a bomb.");
  await grace.inspect("dungeon-blast");
  await type("r");
  await grace.sees("The inventory is empty.");
  expect(await place()).toBe(placeOf(dungeon));
});

test("a custom game with every goal is won by keyboard, and its treasure stays in the inventory", async () => {
  await perform(...solution.slice(0, -1));
  expect([await shown("closed-door"), await shown("open-door"), await shown("switch-on")]).toEqual([0, 1, 3]);
  await grace.inspect("dungeon-custom");
  await openBox("treasure");
  await grace.sees("Treasure cannot be carried in your hand.");
  await type("e");
  await perform(...solution.slice(-1));
  await grace.sees("You have won, with 2 treasures!");
  await type("Enter");
  await grace.sees("The inventory is empty.");
  expect(await place()).toBe(placeOf(dungeon));
});

test("an instructor makes a design the tournament's game, and its replay scrubs on the play screen", async () => {
  await page.goto(`${server.url}${classroom.path}/settings`);
  await grace.fill({ Email: "grace@example.edu", Password: PASSWORD }, "Log in");
  await page.getByLabel("Custom game").check();
  await grace.fill({ Treasures: "0" }, "Save settings");
  await grace.sees("Custom game, in place of the campaign: The goal is to collect all treasure, but there is none.");
  grace.expectFailedRequest("400");
  await grace.fill({ Treasures: "12", Hunters: "0", Strategists: "0", Hounds: "0" }, "Save settings");
  await grace.sees("Saved.");
  await grace.inspect("dungeon-settings");
  expect((await instructor.get(classroom.path)).settings.design).toEqual({
    goals: ["treasure", "exit"],
    treasures: 12,
    enemies: { hunter: 0, strategist: 0, hound: 0, coward: 1 },
  });

  await instructor.call("PUT", `${classroom.path}/opponents`, { examples: ["magpie", "champion"] });
  const { id } = await classroom.evaluate({ seed: "replay" });
  await page.goto(`${server.url}/evaluations/${id}/rounds/1`);
  await grace.sees("12 left");
  await page.getByLabel("Position").press("End");
  await page.getByRole("listitem", { name: "Treasure: 12" }).waitFor();
  await grace.inspect("dungeon-replay");
  await page.getByRole("radio", { name: "Magpie" }).check();
  await grace.sees("In the end it ran out of ticks.");
});

test("the tournament's game can be played step by step, with potions drunk from the inventory", async () => {
  const { design } = (await instructor.get(classroom.path)).settings;
  await page.goto(`${server.url}${classroom.path}/play`);
  await page.getByLabel("Enemies and fuses wait").check();
  await grace.press("Play this tournament's game");
  const [level] = makeLevels(RANDOM_STATE, design);
  const run = startRun([level.dungeon], Infinity);
  const stepsToPotion = () => {
    const { grid, hero, items } = run.dungeon;
    const finder = finderFor(grid);
    const cell = finder.search(
      hero.cell,
      (next) => isGround(run.dungeon, next),
      (next) => items.get(next) === "invisible",
    );
    return cell < 0 ? undefined : finder.stepsTo(cell);
  };
  const actions = level.solution.values();
  while (run.dungeon.hero.inventory.invisible === 0) {
    const action = stepsToPotion()?.[0] ?? actions.next().value!;
    advance(run, action);
    await (action === "wait" ? tickAfter("w") : perform(action));
  }
  await perform("drink invisible");
  for (let tick = 0; tick < 8; tick++) await tickAfter();
  await grace.sees("Invisible for 60 s");
  for (let tick = 0; tick < 4; tick++) await tickAfter("w");
  await grace.sees("Invisible for 59 s");
});
