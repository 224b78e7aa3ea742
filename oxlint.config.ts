import { defineConfig, type OxlintOverride } from "oxlint";

type Pattern = ({ group: string[] } | { regex: string }) & { message: string };
/** What one pattern lets through with `!`, no other pattern can ban. A ban by name still holds. */
type Ban = Pattern | { name: string; message: string; allowTypeImports?: boolean };

const ENGINE = ["engine", "engine/**"];
const SDK = ["sdk", "sdk/**"];
const RULES_OF_A_GAME = [...ENGINE, ...SDK, "grid", "grid/bots"];
const PLATFORM = "sdk|grid|client|view-kit|messages|registry|compiler|sandbox|runner|store|grading|api|worker|web|cli";

const NOT_THIS_WAY = "The table in docs/architecture.md does not let this folder import that.";

const only = (...names: string[]): Ban => ({
  group: ["@clanmelee/**", ...names.map((name) => `!@clanmelee/${name}`)],
  message: NOT_THIS_WAY,
});
const typesOnly = (name: string): Ban => ({
  name: `@clanmelee/${name}`,
  allowTypeImports: true,
  message: "Only its types belong in a browser.",
});
const NO_NODE: Ban = { regex: "^node:", message: "This code runs where Node does not." };
const NO_VIEW: Ban = { regex: String.raw`^(\.\./)+view/`, message: "Views import the rules, and not the other way." };
const BY_NAME: Pattern = {
  regex: String.raw`^(\.\./)+((apps|packages|games)/)?[\w-]+/(src|view|generated)/`,
  message: "Import another package by its name.",
};

const IN_THE_API: Ban[] = [
  only(...ENGINE, "messages", "grading", "registry", "store", "store/**"),
  { group: ["isolated-vm", "node:vm", "node:child_process"], message: "The API never runs submitted code." },
];

/** The folders of apps/api/src. Each may import only those before it. */
export const API_FOLDERS = [
  "http",
  "sheets",
  "people",
  "audit",
  "accounts",
  "games",
  "stages",
  "deadlines",
  "tournaments",
  "evaluations",
  "access",
  "changes",
  "leaderboard",
  "public-link",
  "submissions",
  "grades",
  "gradebook",
  "kinds",
  "enrolments",
  "roster",
  "courses",
  "live",
  "high-scores",
  "setup",
];

const noneAfter = (folder: string): Ban => ({
  regex: String.raw`^(\.\./)+(${API_FOLDERS.slice(API_FOLDERS.indexOf(folder) + 1).join("|")})/`,
  message: "The API's folders import one way. See API_FOLDERS in oxlint.config.ts.",
});

function limit(files: string[], ...bans: Ban[]): OxlintOverride {
  const paths = bans.filter((ban) => "name" in ban);
  const patterns = [...bans.filter((ban): ban is Pattern => !("name" in ban)), BY_NAME];
  return { files, rules: { "no-restricted-imports": ["error", { paths, patterns }] } };
}

export default defineConfig({
  plugins: ["typescript", "import", "unicorn", "oxc"],
  jsPlugins: ["./scripts/lint-plugin.ts"],
  categories: { correctness: "error" },
  rules: {
    eqeqeq: "error",
    "prefer-const": "error",
    "import/no-cycle": "error",
    "typescript/no-explicit-any": "error",
    "typescript/no-floating-promises": "error",
    "typescript/explicit-function-return-type": ["error", { allowExpressions: true }],
  },
  // Where several match a file, the last one holds.
  overrides: [
    limit(["packages/sdk/**"], only(), NO_NODE),
    limit(["packages/engine/**"], only(...SDK), {
      group: ["node:*", "node:*/*", "!node:crypto"],
      message: "The engine does no I/O.",
    }),
    limit(["packages/client/**"], only("messages"), NO_NODE),
    limit(["packages/view-kit/**"], only(...ENGINE, "client"), NO_NODE),
    limit(["games/*/src/**", "packages/grid/src/**"], only(...RULES_OF_A_GAME), NO_VIEW),
    limit(
      ["games/*/view/**", "packages/grid/view/**"],
      only(...RULES_OF_A_GAME, "grid/view", "view-kit", "view-kit/**"),
      NO_NODE,
    ),
    limit(["games/registry/**"], { regex: `^@clanmelee/((${PLATFORM})(/|$)|.*/view$)`, message: NOT_THIS_WAY }),
    limit(["packages/messages/**"], only("engine", "engine/wording"), typesOnly("engine"), NO_NODE),
    limit(["packages/compiler/**", "packages/store/**"], only(...ENGINE, "messages")),
    limit(["packages/sandbox/**"], only(...ENGINE, "compiler", "compiler/source-map"), {
      name: "@clanmelee/compiler",
      message: "The sandbox runs bundles, and needs only their source maps.",
    }),
    limit(
      ["packages/runner/**"],
      only(...ENGINE, "messages", "registry", "compiler", "compiler/**", "sandbox", "sandbox/**"),
    ),
    limit(["packages/grading/**"], only(...ENGINE, "store")),
    limit(["apps/api/**"], ...IN_THE_API),
    ...API_FOLDERS.slice(0, -1).map((folder) => limit([`apps/api/src/${folder}/**`], ...IN_THE_API, noneAfter(folder))),
    limit(["apps/api/src/kinds/*/**"], ...IN_THE_API, noneAfter("kinds"), {
      regex: String.raw`^\.\./[\w-]+/`,
      message: "One kind of evaluation does not import another.",
    }),
    limit(["apps/worker/**"], only(...ENGINE, "messages", "grading", "runner", "store", "store/**")),
    limit(
      ["apps/web/src/**"],
      only("client", "engine", "engine/live", "engine/wording", "messages", "view-kit", "view-kit/**", "*/view"),
      ...["engine", "engine/live"].map(typesOnly),
      { name: "@clanmelee/grid/view", message: NOT_THIS_WAY },
      NO_NODE,
    ),
    limit(["apps/cli/**"]),
    limit(["clans/*/src/**", "games/*/bots/*/src/**", "{games,packages}/*/starter/src/**"], only(...SDK), NO_NODE),
    {
      files: ["apps/{api,worker}/src/**", "packages/{compiler,grading,messages,runner,sandbox,store}/src/**"],
      rules: { "clanmelee/no-game-names": "error" },
    },
    {
      files: ["apps/web/src/**", "packages/view-kit/**", "{games,packages}/*/view/**"],
      plugins: ["typescript", "import", "unicorn", "oxc", "react"],
      rules: { "react/rules-of-hooks": "error" },
    },
    {
      files: ["**/*.test.ts", "test/**"],
      rules: {
        "no-restricted-imports": "off",
        "clanmelee/no-game-names": "off",
        "typescript/explicit-function-return-type": "off",
        "typescript/no-explicit-any": "off",
      },
    },
  ],
});
