import type { Run } from "../src/rules/run.ts";

const CAMPAIGN_TIPS = [
  "Walk to the green stairs with the arrow keys.",
  "Walk into a boulder to push it.",
  "Step on treasure to collect it. Only the exit is a must.",
  "A pit is deadly. Push a boulder into it. If the boulder gets stuck, press R.",
  "Find the key, take it in hand with E, and walk into the door.",
  "A boulder triggers a floor switch. In a custom game that can be a goal.",
  "A bomb clears a boulder: equip it with E, drop it with D, light it with L, and step two squares away.",
  "Equip the sword before you fill the pit. It strikes by itself, but only one enemy at a time.",
  "A hunter is loose on your side: get a weapon in hand. Drink potions from the inventory.",
  "The last level. Meet your enemies in a corridor, where they come one by one.",
];

export function tipFor({ level, levels, dungeon }: Run): string {
  if (levels.length > 1) return CAMPAIGN_TIPS[level - 1]!;
  const warning = dungeon.goals.includes("switches") ? " Push before you hover: afterwards you cannot." : "";
  return `Gather your weapons first: any enemies wait beyond the pit.${warning}`;
}
