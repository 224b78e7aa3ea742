import { cp, glob, readFile, rm } from "node:fs/promises";
import { build, type BuildOptions } from "esbuild";
import { games } from "@clanmelee/registry";
import { buildEntrants } from "./build-entrants.ts";
import { buildKit } from "./build-kit.ts";
import { buildRouteTypes } from "./build-route-types.ts";
import { buildSdk } from "./build-sdk.ts";
import { buildWeb } from "./build-web.ts";

const manifest = JSON.parse(await readFile("package.json", "utf8")) as { dependencies: Record<string, string> };
const dependencies = Object.keys(manifest.dependencies);
/** Every command loads these, and they start much faster from a bundle than from hundreds of files. */
const INLINED = new Set(["openapi-fetch", "zod"]);

// minifySyntax inlines constants, which the hot loops need. Names stay, for stack traces.
const common: BuildOptions = { bundle: true, target: "es2024", minifySyntax: true, logLevel: "warning" };
const forNode: BuildOptions = {
  ...common,
  platform: "node",
  format: "esm",
  external: dependencies.filter((name) => !INLINED.has(name)),
};
const forIsolate: BuildOptions = { ...common, platform: "neutral", format: "cjs", minifyWhitespace: true };

// Bundles are three folders below the root, as sources are, so relative paths to the root are right in both.
const CLI = "apps/cli/dist";
const RUNNER = "packages/runner/dist";

await Promise.all([CLI, RUNNER].map((folder) => rm(folder, { recursive: true, force: true })));
await Promise.all([
  build({ ...forNode, entryPoints: ["apps/cli/src/main.ts"], outdir: CLI, splitting: true }),
  build({
    ...forNode,
    entryPoints: {
      "round-process": "packages/runner/src/round-process.ts",
      watchdog: "packages/sandbox/src/child/watchdog.ts",
    },
    outdir: RUNNER,
    // Inside a function, V8 can see that a helper is never reassigned, and inlines it without a check. In an ES
    // module it cannot.
    format: "cjs",
    define: { "import.meta.dirname": "__dirname", "import.meta.url": "__filename" },
    outExtension: { ".js": ".cjs" },
  }),
  build({
    ...forIsolate,
    entryPoints: {
      guest: "packages/sandbox/src/guest/guest.ts",
      ...Object.fromEntries(games.map((game) => [`${game.id}.driver`, game.driver])),
    },
    outdir: RUNNER,
  }),
  ...games.flatMap((game) => [
    game.examiner.sparringPartner &&
      build({
        ...forIsolate,
        entryPoints: [game.examiner.sparringPartner],
        outfile: `${RUNNER}/${game.id}.sparring.js`,
        external: game.importable,
        sourcemap: "external",
      }),
    cp(game.starter, `${RUNNER}/${game.id}.starter`, { recursive: true }),
  ]),
  // A game with data of its own, such as a word list, has a script that writes it to games/<id>/dist.
  Array.fromAsync(glob("games/*/build.ts"), (script) => import(new URL(`../${script}`, import.meta.url).href)),
  buildRouteTypes(),
  buildSdk(),
  buildWeb(),
]);
await buildEntrants();
await buildKit(forNode);
