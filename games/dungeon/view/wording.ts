import type { Goal } from "@clanmelee/sdk/dungeon";

export const GOAL_TITLES: Record<Goal, string> = {
  enemies: "Destroy all enemies",
  switches: "Put a boulder on every switch",
  treasure: "Collect all treasure",
  exit: "Reach the exit",
};
