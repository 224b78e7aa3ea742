import { WEIGHT_LABELS } from "@clanmelee/engine/wording";

export const CRITERIA = (["design", "style", "tests", "git"] as const).map(
  (part) => [part, WEIGHT_LABELS[part]] as const,
);

/** For a field that takes points. */
export const POINTS = { type: "number", min: 0, step: 0.01, inputMode: "decimal" } as const;
