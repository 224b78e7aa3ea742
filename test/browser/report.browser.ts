import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { run, temporaryFolder } from "../server/index.ts";
import { clan, leaky } from "../server/support/clans.ts";
import { launchChromium, Visitor } from "./visitor.ts";

const MARKUP = "</script><!--<img src=x onerror=alert(1)>";

test("a report works offline, whatever its clans are called", async () => {
  await using folder = await temporaryFolder();
  const clans = [clan(MARKUP), clan("W".repeat(10_000), { size: 25 }), leaky("\u202e\0\u001b[31mLeaky")];
  const files = clans.map((_, index) => join(folder.path, `${index}.ts`));
  await Promise.all(files.map((file, index) => writeFile(file, clans[index]!.bytes)));
  const report = join(folder.path, "out.html");
  const flags = ["--hit-points", "100,10000", "--repeat", "2", "--seed", "report", "--report", report];
  expect((await run(["evaluate", ...files, ...flags])).status).toBe(0);

  await using browser = await launchChromium();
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
