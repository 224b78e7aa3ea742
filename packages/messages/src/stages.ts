export const STAGE_LABELS = { open: "open", closed: "closed", review: "in review", published: "published" };

/** A final is stopped if it was cancelled or has failed, and has not been started again. */
export const FINAL_STATUSES = ["not started", "under way", "stopped", "played"] as const;
export type FinalStatus = (typeof FINAL_STATUSES)[number];

const LATE_WORK =
  "Work handed in now is late: if accepted, it is graded in place of any earlier version. It cannot win a bonus, " +
  "but a bonus that an earlier version wins in the final is kept.";

const HAND_IN_EFFECTS: Record<FinalStatus, string | null> = {
  "not started": null,
  "under way": `The final is under way. ${LATE_WORK} If the final is stopped and started again, the work plays in it and can win a bonus.`,
  stopped:
    "The final was cancelled or has failed. Work handed in now plays when the final is started again, and can win a " +
    "bonus. Only a rerun, which keeps the old line-up, would make it late work.",
  played: `The final has been played. ${LATE_WORK} If the tournament is reopened, the work plays in the next final and can win a bonus.`,
};

/**
 * Explains what happens to work that is handed in now. Before the final it returns null, as there is nothing to add.
 */
export const describeHandIn = ({ stage, finalStatus }: { stage: string; finalStatus: FinalStatus }): string | null =>
  stage === "published" ? `The final has been published. ${LATE_WORK}` : HAND_IN_EFFECTS[finalStatus];
