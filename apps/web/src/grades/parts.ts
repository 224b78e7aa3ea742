export const CRITERIA = [
  ["design", "Design"],
  ["style", "Style"],
  ["tests", "Unit tests"],
  ["git", "Use of git"],
] as const;

/** For a field that takes points. */
export const POINTS = { type: "number", min: 0, step: 0.01, inputMode: "decimal" } as const;
