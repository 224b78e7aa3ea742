import { basename } from "node:path";
import { games } from "@clanmelee/registry";
import { exampleFoldersOf, Runner, starterTemplateOf } from "@clanmelee/runner";
import { afterAll, expect, test } from "vitest";
import { gameAssets } from "../../apps/cli/src/server/game-assets.ts";

const runner = new Runner({ jobs: 1 });
afterAll(() => runner.close());

test.for(games)("the server gets the starter and examples of $id as a runner would load them", async (game) => {
  const folders = await exampleFoldersOf(game);
  const [starter, ...examples] = await runner.load(game, game.settings.parse({}), [
    starterTemplateOf(game),
    ...folders,
  ]);
  const names = folders.map((folder) => basename(folder));

  expect(await gameAssets.starter(game)).toEqual(starter);
  expect(await gameAssets.exampleNames(game)).toEqual(names);
  expect([...(await gameAssets.examples(game))]).toEqual(names.map((name, index) => [name, examples[index]]));
});
