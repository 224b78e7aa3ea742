import { WEIGHT_LABELS } from "@clanmelee/messages";

export const PART_LABELS = {
  ...WEIGHT_LABELS,
  correctness: "Correctness",
  overall: "Overall",
  bonus: "Bonus",
  comment: "Comment",
};

export const CRITERIA = (["design", "style", "tests", "git"] as const).map(
  (part) => [part, WEIGHT_LABELS[part]] as const,
);

/** For a `NumberField` that takes points. */
export const POINTS = { decimals: 2 } as const;
