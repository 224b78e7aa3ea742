import type { Goal } from "@clanmelee/sdk/dungeon";

export const GOAL_TITLES: Record<Goal, string> = {
  enemies: "Destroy all enemies",
  switches: "Trigger all switches",
  treasure: "Collect all treasure",
  exit: "Reach the exit",
};
