import { spawnSync } from "node:child_process";
import { copyFile, mkdir, mkdtempDisposable, readdir, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";
import { expect, test } from "vitest";
import { API_FOLDERS } from "../oxlint.config.ts";

/** What can be imported, and the folder that it is in. */
const TARGETS = {
  sdk: "packages/sdk/src",
  engine: "packages/engine/src",
  "engine/wording": "packages/engine/src",
  grid: "packages/grid/src",
  "grid/view": "packages/grid/view",
  client: "packages/client/src",
  "view-kit": "packages/view-kit/src",
  pokemon: "games/pokemon/src",
  "pokemon/view": "games/pokemon/view",
  registry: "games/registry/src",
  messages: "packages/messages/src",
  compiler: "packages/compiler/src",
  "compiler/source-map": "packages/compiler/src",
  sandbox: "packages/sandbox/src",
  runner: "packages/runner/src",
  store: "packages/store/src",
  grading: "packages/grading/src",
  api: "apps/api/src",
  worker: "apps/worker/src",
};
const ENGINE = ["engine", "engine/wording"];
const VIEW = [...ENGINE, "sdk", "grid", "grid/view", "view-kit"];

/** The table of docs/architecture.md. */
const ALLOWED = {
  "packages/sdk/src": [],
  "packages/engine/src": ["sdk"],
  "packages/grid/src": [...ENGINE, "sdk", "grid"],
  "packages/grid/view": VIEW,
  "packages/client/src": ["messages"],
  "packages/view-kit/src": [...ENGINE, "client"],
  "games/dungeon/src": [...ENGINE, "sdk", "grid"],
  "games/dungeon/view": VIEW,
  "games/dungeon/bots/magpie/src": ["sdk"],
  "games/registry/src": [...ENGINE, "pokemon"],
  "packages/messages/src": ["engine/wording"],
  "packages/compiler/src": [...ENGINE, "messages"],
  "packages/sandbox/src": [...ENGINE, "compiler/source-map"],
  "packages/runner/src": [...ENGINE, "messages", "registry", "compiler", "compiler/source-map", "sandbox"],
  "packages/store/src": [...ENGINE, "messages"],
  "packages/grading/src": [...ENGINE, "store"],
  "apps/api/src": [...ENGINE, "messages", "grading", "registry", "store"],
  "apps/worker/src": [...ENGINE, "messages", "grading", "runner", "store"],
  "apps/web/src": ["engine/wording", "messages", "client", "view-kit", "pokemon/view"],
  "apps/cli/src": Object.keys(TARGETS),
};

const NAMING_A_GAME = [
  'export const id = "pokemon";',
  "export const title = `Maze Runner`;",
  "export const dungeonLimit = 1;",
  'export * from "@clanmelee/engine/melee";',
];
const NAMING_THE_PLATFORM = 'export const platform = "ClanMelee";';
const IN_A_BROWSER = ["packages/client/src", "packages/view-kit/src", "games/dungeon/view", "apps/web/src"];

const named = (names: string[]) => names.map((name) => `@clanmelee/${name}`);

function importsTriedIn(folder: string): string[] {
  const others = Object.values(TARGETS).filter((target) => !folder.startsWith(join(target, "../")));
  return [...named(Object.keys(TARGETS)), ...others.map((target) => `${relative(folder, target)}/index.ts`)];
}

async function lintProbes() {
  await using root = await mkdtempDisposable(join(tmpdir(), "imports-"));
  await copyFile("oxlint.config.ts", join(root.path, "oxlint.config.ts"));
  for (const name of ["node_modules", "scripts"]) await symlink(resolve(name), join(root.path, name));
  for (const folder of Object.keys(ALLOWED)) {
    await mkdir(join(root.path, folder), { recursive: true });
    const lines = importsTriedIn(folder).map((specifier, index) => `export { a${index} } from "${specifier}";`);
    await writeFile(join(root.path, folder, "probe.ts"), lines.join("\n"));
    await writeFile(join(root.path, folder, "names.ts"), [...NAMING_A_GAME, NAMING_THE_PLATFORM].join("\n"));
  }
  for (const folder of IN_A_BROWSER) {
    await writeFile(join(root.path, folder, "types.ts"), 'export type { Api } from "@clanmelee/api";');
  }
  for (const [folder, targets] of [
    ...API_FOLDERS.map((one) => [one, API_FOLDERS] as const),
    ["kinds/late", ["luck"]] as const,
  ]) {
    await mkdir(join(root.path, "apps/api/src", folder), { recursive: true });
    const lines = targets.map((target, index) => `export { a${index} } from "../${target}/routes.ts";`);
    await writeFile(join(root.path, "apps/api/src", folder, "probe.ts"), lines.join("\n"));
  }
  const oxlint = resolve("node_modules/oxlint/bin/oxlint");
  const { stdout } = spawnSync(process.execPath, [oxlint, "--format=json", "apps", "games", "packages"], {
    cwd: root.path,
  });
  return JSON.parse(stdout.toString()).diagnostics;
}
const diagnostics = await lintProbes();

const linesRefusedBy = (rule: string, file: string): number[] =>
  diagnostics
    .filter(({ code, filename }) => code.includes(rule) && filename === file)
    .map(({ labels }) => labels[0].span.line);

test.for(Object.entries(ALLOWED))("%s may import only its share, and only by name", ([folder, allowed]) => {
  const refusedLines = linesRefusedBy("no-restricted-imports", `${folder}/probe.ts`);
  const passed = importsTriedIn(folder).filter((_, index) => !refusedLines.includes(index + 1));
  expect(passed.sort()).toEqual(named(allowed).sort());
});

test.for(["apps/api", "apps/worker", "packages/store", "packages/compiler", "packages/sandbox", "packages/runner"])(
  "%s may name no game",
  (folder) => {
    const refusedLines = new Set(linesRefusedBy("no-game-names", `${folder}/src/names.ts`));
    expect(refusedLines).toEqual(new Set(NAMING_A_GAME.map((_, index) => index + 1)));
  },
);

test.for(IN_A_BROWSER)("%s may not import the API's types either", (folder) => {
  expect(linesRefusedBy("no-restricted-imports", `${folder}/types.ts`)).toEqual([1]);
});

test("the API's folders import one way, and none is left out of the order", async () => {
  const entries = await readdir("apps/api/src", { withFileTypes: true });
  expect(API_FOLDERS.toSorted()).toEqual(entries.flatMap((entry) => (entry.isDirectory() ? entry.name : [])).sort());
  for (const [index, folder] of API_FOLDERS.entries()) {
    const refused = linesRefusedBy("no-restricted-imports", `apps/api/src/${folder}/probe.ts`);
    expect(new Set(refused.map((line) => API_FOLDERS[line - 1])), folder).toEqual(
      new Set(API_FOLDERS.slice(index + 1)),
    );
  }
  expect(linesRefusedBy("no-restricted-imports", "apps/api/src/kinds/late/probe.ts")).toEqual([1]);
});
