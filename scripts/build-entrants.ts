import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import type { Game } from "@clanmelee/engine";
import { games } from "@clanmelee/registry";
import { entrantsFileOf, exampleFoldersOf, Runner, starterTemplateOf, type BuiltEntrants } from "@clanmelee/runner";
import { unlessCurrent } from "./unless-current.ts";

const inputsOf = (game: Game): string[] => [
  `${game.examples}/**/*.*`,
  `${game.starter}/**/*.*`,
  `packages/runner/dist/{round-process.cjs,guest.js,${game.id}.driver.js}`,
  "packages/{compiler,engine,runner,sandbox}/src/**/*.ts",
  "package-lock.json",
  "scripts/build-entrants.ts",
];

async function writeEntrants(runner: Runner, game: Game): Promise<void> {
  const folders = await exampleFoldersOf(game);
  const [starter, ...examples] = await runner.load(game, game.settings.parse({}), [
    starterTemplateOf(game),
    ...folders,
  ]);
  const built: BuiltEntrants = {
    starter: starter!,
    examples: folders.map((folder, index) => [basename(folder), examples[index]!]),
  };
  const file = entrantsFileOf(game);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, JSON.stringify(built));
}

/**
 * Loads each game's starter and example bots, so that an API process never has to start a sandbox. The round process
 * and the games' data must be built first.
 */
export async function buildEntrants(): Promise<void> {
  const runner = new Runner({ jobs: 1 });
  try {
    for (const game of games) {
      await unlessCurrent(`${entrantsFileOf(game)}.inputs`, inputsOf(game), () => writeEntrants(runner, game));
    }
  } finally {
    await runner.close();
  }
}
