/** Describes a mark that was given for another version than the graded one, or before there was any. */
export const describeGivenFor = (submission: { versionLabel: string } | null): string =>
  submission ? `for version ${submission.versionLabel}` : "before anything was submitted";

export const WEIGHT_LABELS = {
  compiles: "Compiles",
  playsWithoutFault: "Plays without a fault",
  design: "Design",
  style: "Style",
  tests: "Unit tests",
  git: "Use of git",
};
