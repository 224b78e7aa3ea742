import { formatCount } from "../../wording.ts";
import type { Surveyed } from "./inspection.ts";

/** Rounding the number of members of each kind up adds at most one member for each. */
const ROUNDED_UP_MEMBERS = 4;
/** How far a fixed share of the budget may seem to vary, since small budgets lose more to rounding down. */
const SHARE_TOLERANCE = 0.04;
/** An excess that shrinks below this as the budget grows is not a share of it. */
const LEAST_SHARE = 1.005;
/** No rounding of a budget's parts adds this much. */
const FAR_OVER = 2;

const excessOf = ({ spent, budget }: Surveyed): number => spent - budget;
const shareOf = ({ spent, budget }: Surveyed): number => spent / budget;
const percentOf = (survey: Surveyed): string => `${formatCount(Math.round(1000 * shareOf(survey)) / 10)}%`;

/** An excess also grows with the budget if each of many members is rounded up. */
function adviseOnShares(survey: Surveyed, code: string): string {
  const mayBeRounding =
    excessOf(survey) < survey.members && survey.largestMember > 1 && /Math\.(round|ceil)\(/.test(code);
  const rounding = mayBeRounding ? " If they do, round each member's hit points down with Math.floor." : "";
  return `Make the shares into which you divide the budget add up to 100% at most.${rounding}`;
}

/** Explains why a clan overspends from how its excess changes with the budget, if any survey measured an excess. */
export function explainOverspending(surveys: Surveyed[], code: string): string | undefined {
  const over = surveys.filter((survey) => excessOf(survey) > 0);
  const [smallest, largest] = [over[0], over.at(-1)];
  if (!smallest || !largest) return undefined;
  const holdsAlways = (test: (survey: Surveyed) => boolean): boolean =>
    over.length > 1 && over.length === surveys.length && over.every(test);

  if (holdsAlways((survey) => excessOf(survey) === excessOf(largest))) {
    return (
      `It spends ${formatCount(excessOf(largest))} more than it has at every budget. ` +
      "Look for a member whose cost is not taken off the budget, or a loop that runs once too often."
    );
  }
  const share = shareOf(largest);
  if (share >= LEAST_SHARE && holdsAlways((survey) => Math.abs(shareOf(survey) / share - 1) <= SHARE_TOLERANCE)) {
    return `It spends ${percentOf(largest)} at every budget. ${adviseOnShares(largest, code)}`;
  }
  if (shareOf(smallest) >= FAR_OVER && smallest.spent === largest.spent) {
    return (
      `It spends ${formatCount(smallest.spent)} even of a budget of ${formatCount(smallest.budget)}. ` +
      "Members of a fixed size or number must shrink when the budget is small, as with Math.min(size, left)."
    );
  }
  if (excessOf(largest) > ROUNDED_UP_MEMBERS * largest.largestMember) {
    return `It spends ${percentOf(largest)} of a budget of ${formatCount(largest.budget)}. ${adviseOnShares(largest, code)}`;
  }
  return shareOf(smallest) >= FAR_OVER
    ? "A member is larger than what is left for it. Give it Math.min(size, left)."
    : "Round shares down with Math.floor, and give the last member only what is left.";
}
