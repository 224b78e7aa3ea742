import { join } from "node:path";
import { expect, test } from "vitest";
import { writeClan, writePackage } from "../support/clans.ts";
import { run } from "../support/processes.ts";

const clan = writeClan();
const file = join(writePackage({ "settings.json": '{ "repeat": "5", "limits": { "memoryMb": 1 } }' }), "settings.json");
const MEMORY = `limits.memoryMb in ${file}: 1 is too small. Give a whole number from 16 to 16384.`;

test.each([
  [["--repeat", "20000"], ["--repeat: 20000 is too large. Give a whole number from 1 to 10000."]],
  [["--game", "pokemon", "--hit-points", "10"], ["--hit-points: This game has no such setting. Leave the flag out."]],
  [
    ["--settings", file],
    [`repeat in ${file}: It is text. Give a whole number from 1 to 10000.`, MEMORY],
  ],
  [["--settings", file, "--repeat", "2"], [MEMORY]],
])("wrong settings %# are named as they were given", async (flags, lines) => {
  const { status, stderr } = await run(["evaluate", clan, clan, ...flags]);
  const [heading, ...issues] = stderr.trimEnd().split("\n  ");
  expect(heading).toContain("These settings do not suit");
  expect(issues).toEqual(lines);
  expect(status).toBe(2);
});
