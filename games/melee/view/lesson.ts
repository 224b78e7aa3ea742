import type { Balance } from "@clanmelee/engine/melee/balance";
import { formatCount } from "@clanmelee/engine/wording";

export const LOSSES = [
  ["lostToEnemies", "Enemies", "Its largest loss was to enemy warriors."],
  ["lostToFriends", "Friendly fire", "Its largest loss was to its own warriors. Compare clan ids before attacking."],
  [
    "lostToPenalties",
    "Penalties",
    "Its largest loss was to penalties. Only the first 10 points of an action are free.",
  ],
  ["lostToAgeing", "Ageing", "Its largest loss was to ageing. Every meeting lowers a member's maximum by 1."],
] as const;

/** A clan whose members are all of one size leaves a little of most budgets. */
const NOTABLE_SHARE_UNSPENT = 0.1;

/** Says what cost a clan the most. Hit points that it never spent count as a loss too. */
export function lessonOf(balance: Balance): string {
  const { spent, unspent } = balance;
  const budget = spent + unspent;
  const [largest, , lesson] = LOSSES.reduce((worst, loss) => (balance[loss[0]] > balance[worst[0]] ? loss : worst));
  const sentences = [
    unspent >= budget * NOTABLE_SHARE_UNSPENT &&
      `It spent only ${formatCount(spent)} of its ${formatCount(budget)} hit points, and the rest never played.`,
    balance[largest] > unspent && lesson,
  ];
  return sentences.filter(Boolean).join(" ");
}
