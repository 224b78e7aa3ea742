import { Random, type RandomState } from "@clanmelee/engine/random";
import type { Action } from "@clanmelee/sdk/dungeon";
import type { Dungeon } from "../rules/dungeon.ts";
import { validateDesign, type Design } from "./design.ts";
import { drawFloorPlan } from "./floor-plan.ts";
import { LevelPopulator } from "./populate.ts";
import { solve } from "./solve.ts";
import { CAMPAIGN_LEVELS, campaignRecipe, customRecipe, type Recipe } from "./recipes.ts";

/** Even for the most crowded design, more than one attempt in ten succeeds. */
const MOST_ATTEMPTS = 1000;

/** The ticks that a bot has for a level. A person has no limit. */
export const tickLimitFor = (design: Design | null): number => (design ? 1500 : 600);

export interface Level {
  dungeon: Dungeon;
  /** It passes the level within the tick limit. */
  solution: Action[];
}

const wallsOf = ({ tiles }: Dungeon): string => tiles.map((tile) => Number(tile === "wall")).join("");

function makeLevel(recipe: Recipe, random: Random, tickLimit: number, previous?: Level): Level {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const plan = drawFloorPlan(recipe, random);
    if (!plan) continue;
    const { dungeon, waypoints, isComplete } = new LevelPopulator(recipe, plan, random);
    if (!isComplete || (previous && wallsOf(previous.dungeon) === wallsOf(dungeon))) continue;
    const solution = solve(dungeon, waypoints, tickLimit);
    if (solution) return { dungeon, solution };
  }
  throw new Error("No level that can be solved was found for this design. Choose fewer enemies.");
}

/** Generates the one level of a design, or the campaign if there is no design. */
export function makeLevels(state: RandomState, design: Design | null): Level[] {
  const error = design && validateDesign(design);
  if (error) throw new RangeError(error);
  const random = new Random(state);
  const recipes = design
    ? [customRecipe(design)]
    : Array.from({ length: CAMPAIGN_LEVELS }, (_, index) => campaignRecipe(index + 1));
  const levels: Level[] = [];
  for (const recipe of recipes) levels.push(makeLevel(recipe, random, tickLimitFor(design), levels.at(-1)));
  return levels;
}

export const makeDungeons = (state: RandomState, design: Design | null): Dungeon[] =>
  makeLevels(state, design).map(({ dungeon }) => dungeon);
