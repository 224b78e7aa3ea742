import { execFile } from "node:child_process";
import { cpSync, globSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "@clanmelee/runner";
import { expect, it } from "vitest";
import { writePackage } from "../support/clans.ts";

const SOURCES = "{apps,bin,clans,games,packages,prisma,scripts,test,LICENSE,*.json,*.config.ts}";
/** A block is a file if the text before it ends with the file's path. */
const FILE_BLOCK = /`([\w/.]+)`\n\n```\w+\n([^]*?)```/g;

/** The sources with the guide's files among them. Installed packages are shared, and workspaces are the copy's own. */
function copyWithGuide(): string {
  const blocks = readFileSync(join(ROOT, "docs/adding-a-game.md"), "utf8").matchAll(FILE_BLOCK);
  const copy = writePackage(Object.fromEntries(blocks.map(([, path, text]) => [path, text])));
  const filter = (path: string) => !["dist", "node_modules"].includes(basename(path));
  for (const name of globSync(SOURCES, { cwd: ROOT }))
    cpSync(join(ROOT, name), join(copy, name), { recursive: true, filter });

  mkdirSync(join(copy, "node_modules/@clanmelee"), { recursive: true });
  for (const name of readdirSync(join(ROOT, "node_modules")).filter((name) => !/^(\.|@clanmelee$)/.test(name))) {
    symlinkSync(join(ROOT, "node_modules", name), join(copy, "node_modules", name));
  }
  for (const manifest of globSync(join(copy, "{apps,games,packages}/*/package.json"))) {
    symlinkSync(dirname(manifest), join(copy, "node_modules", JSON.parse(readFileSync(manifest, "utf8")).name));
  }
  return copy;
}

it(
  "builds the guide's game, which ranks its examples and passes the conformance suite",
  { timeout: 300_000 },
  async () => {
    const copy = copyWithGuide();
    const edit = (path: string, find: RegExp, replacement: string, top = "") =>
      writeFileSync(join(copy, path), top + readFileSync(join(copy, path), "utf8").replace(find, replacement));
    edit("packages/sdk/package.json", /"exports": {/, `$& "./hilo": "./src/hilo/index.ts",`);
    edit("games/registry/src/index.ts", /,?\s*];/, ", hilo];", `import { hilo } from "@clanmelee/hilo";\n`);
    edit(
      "apps/web/src/games/index.ts",
      /,?\s*]\);/,
      `, ["hilo", hiloViews]]);`,
      `import { hiloViews } from "@clanmelee/hilo/view";\n`,
    );

    const node = (...args: string[]) =>
      promisify(execFile)(process.execPath, args, { cwd: copy }).then(
        ({ stdout }) => stdout,
        ({ stdout, stderr }) => expect.fail(`${args.join(" ")} failed:\n${stdout}${stderr}`),
      );
    await node("scripts/build.ts");
    for (const project of [".", "apps/web"]) await node("node_modules/typescript/bin/tsc", "--project", project);

    const evaluated = await node(
      "bin/clanmelee.js",
      "evaluate",
      "--game",
      "hilo",
      ...globSync("games/hilo/bots/*", { cwd: copy }),
      "--seed",
      "guide",
      "--json",
    );
    expect(JSON.parse(evaluated).standings).toMatchObject([
      { name: "Halver" },
      { name: "Strider" },
      { name: "Counter" },
    ]);
    expect(
      await node("node_modules/vitest/vitest.mjs", "run", "test/games/conformance", "-t", "hilo", "--no-color"),
    ).toMatch(/Tests +1\d passed/);
  },
);
