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

/** For a field that takes points. A number field in English drops a typed comma, which makes 15 of 1,5. */
export const POINTS = {
  inputMode: "decimal",
  autoComplete: "off",
  pattern: String.raw`\d+|\d*[.,]\d\d?`,
  title: "A number with at most two decimals, such as 17.5 or 17,5",
} as const;

export const pointsIn = (text: string | undefined): number | null => (text ? Number(text.replace(",", ".")) : null);
