import { readdir, readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import type { Game } from "@clanmelee/engine";
import { CONSOLE_DECLARATION, STUDENT_COMPILER_OPTIONS } from "@clanmelee/sandbox/package";
import { SDK_PACKAGE, starterTemplateOf } from "./built-files.ts";

const SDK_FOLDER = "vendor/sdk";
const CONSOLE_TYPES = "vendor/console.d.ts";

const MANIFEST = {
  private: true,
  type: "module",
  main: "src/index.ts",
  scripts: { test: "vitest run", typecheck: "tsc" },
  dependencies: { "@clanmelee/sdk": `file:${SDK_FOLDER}` },
  // The last vitest that runs on Node 20.
  devDependencies: { typescript: "^7.1.0", vitest: "^4.1.0" },
};

const asJson = (value: object): string => `${JSON.stringify(value, undefined, 2)}\n`;

async function readTree(folder: string): Promise<[path: string, text: string][]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  return Promise.all(
    files.map(async (file) => [relative(folder, file).replaceAll(sep, "/"), await readFile(file, "utf8")]),
  );
}

/** A new student project, by path. It carries its own copy of the SDK, which is on no registry. */
export async function starterFiles(game: Game, name: string): Promise<Map<string, string>> {
  // Templates call their bot "My Clan", "My Trainer" and so on.
  const placeholder = `My ${game.noun.replace(/^./, (initial) => initial.toUpperCase())}`;
  const plainName = name.replaceAll(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim() || placeholder;
  const template = await readTree(starterTemplateOf(game));
  const sdk = await readTree(SDK_PACKAGE);
  return new Map([
    ...template.map(([path, text]) => [path, text.replaceAll(placeholder, plainName)] as const),
    ...sdk.map(([path, text]) => [`${SDK_FOLDER}/${path}`, text] as const),
    ["package.json", asJson(MANIFEST)],
    ["tsconfig.json", asJson({ compilerOptions: STUDENT_COMPILER_OPTIONS, include: ["src", "test", CONSOLE_TYPES] })],
    [CONSOLE_TYPES, CONSOLE_DECLARATION],
    [".gitignore", "node_modules/\n"],
  ]);
}
