import { execFileSync } from "node:child_process";
import { drawSeed } from "@clanmelee/engine";
import { expect, test } from "vitest";
import { randomToken } from "../apps/api/src/http/tokens.ts";
import { fixSeeds } from "./support/fixed-seeds.ts";
import { LAUNCHER, run } from "./support/processes.ts";

const EVALUATE = ["evaluate", "clans/ants", "clans/owls", "--hit-points", "100", "--repeat", "1", "--json"];

test("a sequence repeats the seeds that are drawn, here and in the built command, but no token", async () => {
  async function drawFrom(name: string) {
    fixSeeds(name);
    return { seeds: [drawSeed(), drawSeed(), JSON.parse((await run(EVALUATE)).stdout).seed], token: randomToken() };
  }
  const [first, again, other] = [await drawFrom("one"), await drawFrom("one"), await drawFrom("other")];
  expect(again.seeds).toEqual(first.seeds);
  expect(new Set([...first.seeds, ...other.seeds]).size).toBe(6);
  expect(again.token).not.toBe(first.token);
});

test("left to itself, the command draws another seed each time", () => {
  const draw = () => JSON.parse(execFileSync(process.execPath, [LAUNCHER, ...EVALUATE], { stdio: "pipe" })).seed;
  expect(draw()).not.toBe(draw());
});
