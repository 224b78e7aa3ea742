import { readdir, readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { CONSOLE_DECLARATION, STUDENT_COMPILER_OPTIONS } from "@clanmelee/compiler";
import type { Game } from "@clanmelee/engine";
import { SDK_PACKAGE, starterTemplateOf, STUDENT_KIT } from "./built-files.ts";

const SDK_FOLDER = "vendor/sdk";
const CONSOLE_TYPES = "vendor/console.d.ts";
const KIT = "vendor/clanmelee.tgz";
/** Otherwise npm warns a beginner about install scripts, and about packages that want the Node that comes with them. */
const NPM_SETTINGS = "# No package here needs its install script.\nignore-scripts=true\nloglevel=error\n";

const manifestOf = (game: Game): object => ({
  private: true,
  type: "module",
  main: "src/index.ts",
  scripts: {
    test: "vitest run",
    typecheck: "tsc",
    check: `clanmelee check . --game ${game.id}`,
    evaluate: `clanmelee evaluate . --examples --game ${game.id}`,
    login: "clanmelee login",
    submit: "clanmelee submit .",
  },
  dependencies: { "@clanmelee/sdk": `file:${SDK_FOLDER}` },
  // The last vitest that runs on Node 20.
  devDependencies: { clanmelee: `file:${KIT}`, typescript: "^7.1.0", vitest: "^4.1.0" },
});

const commandsFor = ({ id, noun }: Game): string => `
## Commands

You need Node 20 or later. Run these in this folder:

\`\`\`sh
npm install        # first, and once
npm test           # your unit tests
npm run check      # what the server will say about your ${noun}
npm run evaluate   # a tournament against the examples, on this machine
npm run login      # once: it asks for the server's address and your account
npm run submit     # hands your ${noun} in
\`\`\`

\`npx clanmelee --help\` lists more. \`vendor/\` holds that command and the SDK. Leave it as it is: tournaments use their
own. The rules of the game are on your server, at \`/rules/${id}\`.
`;

const asJson = (value: object): string => `${JSON.stringify(value, undefined, 2)}\n`;

async function readTree(folder: string): Promise<[path: string, text: string][]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  return Promise.all(
    files.map(async (file) => [relative(folder, file).replaceAll(sep, "/"), await readFile(file, "utf8")]),
  );
}

/** A new student project, by path. It carries its own copies of the SDK and of the command, which are on no registry. */
export async function starterFiles(game: Game, name: string): Promise<Map<string, string | Uint8Array>> {
  // Templates call their bot "My Clan", "My Trainer" and so on.
  const placeholder = `My ${game.noun.replace(/^./, (initial) => initial.toUpperCase())}`;
  const plainName = name.replaceAll(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim() || placeholder;
  const template = new Map(await readTree(starterTemplateOf(game)));
  template.set("README.md", (template.get("README.md") ?? "") + commandsFor(game));
  const sdk = await readTree(SDK_PACKAGE);
  return new Map<string, string | Uint8Array>([
    ...template.entries().map(([path, text]) => [path, text.replaceAll(placeholder, plainName)] as const),
    ...sdk.map(([path, text]) => [`${SDK_FOLDER}/${path}`, text] as const),
    ["package.json", asJson(manifestOf(game))],
    ["tsconfig.json", asJson({ compilerOptions: STUDENT_COMPILER_OPTIONS, include: ["src", "test", CONSOLE_TYPES] })],
    [CONSOLE_TYPES, CONSOLE_DECLARATION],
    [KIT, await readFile(STUDENT_KIT)],
    [".npmrc", NPM_SETTINGS],
    [".gitignore", "node_modules/\n"],
  ]);
}
