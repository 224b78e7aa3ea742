import { writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { run, temporaryFolder } from "../server/index.ts";
import { clan, leaky } from "../server/support/clans.ts";
import { launchBrowser } from "./launch.ts";
import { Visitor } from "./visitor.ts";

const MARKUP = "</script><!--<img src=x onerror=alert(1)>";
const browser = await launchBrowser();
afterAll(() => browser.close());

test("a report works offline, whatever its clans are called", async () => {
  await using folder = await temporaryFolder();
  const clans = [clan(MARKUP), clan("W".repeat(10_000), { size: 25 }), leaky("\u202e\0\u001b[31mLeaky")];
  const files = clans.map((_, index) => join(folder.path, `${index}.ts`));
  await Promise.all(files.map((file, index) => writeFile(file, clans[index]!.bytes)));
  const report = join(folder.path, "out.html");
  const flags = ["--hit-points", "100,10000", "--repeat", "2", "--seed", "report", "--report", report];
  expect((await run(["evaluate", ...files, ...flags])).status).toBe(0);

  const reader = await Visitor.arrive(browser, { offline: true });
  await reader.page.goto(pathToFileURL(report).href);
  await reader.sees(MARKUP);
  expect(await reader.page.locator("tbody tr").count()).toBe(3);
  expect(await reader.page.content()).not.toContain("SECRET");
  await reader.inspect("report");

  await reader.follow(/^Round 1/);
  await reader.page.getByLabel("Position").press("Home");
  await reader.sees("The clans have mustered.");
  await reader.press("Play");
  await reader.sees(/^(hits \d+|runs)$/);
  await reader.press("Pause");
  await reader.inspect("report-pairs");

  await reader.follow("Round 2");
  await reader.follow("Round 3");
  await reader.sees("crashed in turn 1");
  expect(await reader.page.locator(".chart .fault").count()).toBe(2);
  await reader.inspect("report-charts");
});

test("a presentation names who did best where a round is a batch of matches", async () => {
  await using folder = await temporaryFolder();
  const report = join(folder.path, "out.html");
  const bots = ["rookie", "champion"].map((name) => resolve("games/pokemon/bots", name));
  const flags = ["--game", "pokemon", "--repeat", "1", "--seed", "report", "--report", report];
  expect((await run(["evaluate", ...bots, ...flags])).status).toBe(0);

  const { page, press } = await Visitor.arrive(browser, { offline: true });
  await page.goto(`${pathToFileURL(report).href}#/present`);
  await press("Next round");
  expect(await page.locator(".reveal").innerText()).toMatch(/^Round 1.*\s+Champion$/);
  expect(await page.getByRole("list", { name: "Rounds won so far" }).innerText()).toMatch(/^Champion\s+1$/);
});
