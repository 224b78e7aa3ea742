import { Random, type RandomState } from "@clanmelee/engine/random";
import type { Action } from "@clanmelee/sdk/dungeon";
import type { Dungeon } from "../rules/dungeon.ts";
import { flawOf, type Design } from "./design.ts";
import { drawFloorPlan } from "./floor-plan.ts";
import { Furnisher } from "./furnish.ts";
import { prove } from "./proof.ts";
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
    const { dungeon, errands, isComplete } = new Furnisher(recipe, plan, random);
    if (!isComplete || (previous && wallsOf(previous.dungeon) === wallsOf(dungeon))) continue;
    const solution = prove(dungeon, errands, tickLimit);
    if (solution) return { dungeon, solution };
  }
  throw new Error("No level that can be solved was found for this design. Choose fewer enemies.");
}

/** The one level of a design, or without one the campaign. */
export function makeLevels(state: RandomState, design: Design | null): Level[] {
  const flaw = design && flawOf(design);
  if (flaw) throw new RangeError(flaw);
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
