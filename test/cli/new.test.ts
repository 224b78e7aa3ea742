import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { packLocation } from "@clanmelee/compiler";
import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import { scratchFolder } from "../support/clans.ts";
import { run } from "../support/processes.ts";

const OUR_MODULES = join(import.meta.dirname, "../../node_modules");

it("makes a project that passes its tests, its types and the check, and leaves the assignment to do", async () => {
  const folder = join(scratchFolder(), `O'Neil "clan"`);
  expect((await run(["new", folder])).status).toBe(0);

  // What `npm install` does, without the network. CI also runs the real thing.
  mkdirSync(join(folder, "node_modules/@clanmelee"), { recursive: true });
  symlinkSync(join(folder, "vendor/sdk"), join(folder, "node_modules/@clanmelee/sdk"));
  symlinkSync(join(OUR_MODULES, "vitest"), join(folder, "node_modules/vitest"));
  const tool = (script: string, ...args: string[]) =>
    execFileSync(process.execPath, [join(OUR_MODULES, script), ...args], { cwd: folder, encoding: "utf8" });
  expect(tool("typescript/bin/tsc")).toBe("");
  expect(
    JSON.parse(
      tool("vitest/vitest.mjs", "run", "--reporter=json", "--outputFile=result.json") &&
        readFileSync(join(folder, "result.json"), "utf8"),
    ),
  ).toMatchObject({ numPassedTests: 8, success: true });

  const report = JSON.parse((await run(["check", folder, "--json"])).stdout);
  expect(report).toMatchObject({ ok: true, mark: { points: 20 }, problems: [{ kind: "kinds" }, { kind: "kinds" }] });
  expect(readFileSync(join(folder, "src/index.ts"), "utf8")).toContain(`super("O Neil clan", id)`);
});

it("makes a project whose upload has the student's work only", async () => {
  const folder = scratchFolder();
  await run(["new", folder]);
  const paths = Object.keys(unzipSync((await packLocation(folder)).bytes));
  expect(paths).toContain("src/index.ts");
  expect(paths.filter((path) => path.startsWith("vendor"))).toEqual([]);
});

it("never overwrites work", async () => {
  const folder = scratchFolder();
  await run(["new", folder]);
  expect(await run(["new", folder])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/exists already, so nothing was written/),
  });
});

it.each(["clanmelee submit .", "'clanmelee'"])(
  "names commands as a starter needs them, when npm runs %s",
  async (script) => {
    const { stderr } = await run(["leaderboard"], { CLANMELEE_CONFIG: scratchFolder(), npm_lifecycle_script: script });
    expect(stderr).toContain("Run `npx clanmelee login`");
  },
);
