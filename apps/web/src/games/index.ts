import { dungeonViews } from "@clanmelee/dungeon/view";
import { mazeRunnerViews } from "@clanmelee/maze-runner/view";
import { meleeViews } from "@clanmelee/melee/view";
import { pokemonViews } from "@clanmelee/pokemon/view";
import type { GameViews } from "@clanmelee/view-kit";
import { wwwordzViews } from "@clanmelee/wwwordz/view";

const VIEWS = new Map<string, GameViews>([
  ["melee", meleeViews],
  ["pokemon", pokemonViews],
  ["dungeon", dungeonViews],
  ["maze-runner", mazeRunnerViews],
  ["wwwordz", wwwordzViews],
]);

export function viewsOf(game: string): GameViews {
  const views = VIEWS.get(game);
  if (!views) throw new Error(`There is no game called "${game}".`);
  return views;
}
