import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, temporaryFolder } from "../server/index.ts";
import { leaky } from "../server/support/clans.ts";

const FLAGS = ["--hit-points", "1000", "--repeat", "2", "--json", "--report"];

test("a report holds the result, but nothing that a clan logged or threw", async () => {
  await using folder = await temporaryFolder();
  const [source, report] = [join(folder.path, "leaky.ts"), join(folder.path, "out.html")];
  await writeFile(source, leaky("</script>").bytes);
  const { stdout } = await run(["evaluate", "clans/owls", source, ...FLAGS, report]);
  const html = await readFile(report, "utf8");
  const data = JSON.parse(/type="application\/json">(.*?)<\/script>/.exec(html)![1]!);
  expect(data.standings).toEqual(JSON.parse(stdout).standings);
  expect(data.rounds[0].faults).toEqual([{ name: "</script>", kind: "crash", turn: 1 }]);
  expect(stdout).toContain("SECRET");
  expect(html).not.toContain("SECRET");
});

test("the result is still printed when the report cannot be written", async () => {
  await using folder = await temporaryFolder();
  const ending = await run(["evaluate", "clans/owls", "clans/ants", ...FLAGS, join(folder.path, "missing/out.html")]);
  expect(JSON.parse(ending.stdout).rounds).toHaveLength(2);
  expect(ending.stderr).toContain("Cannot write the report");
  expect(ending.status).not.toBe(0);
});
