// How figures are put to people, in a terminal and in a browser alike. It must import nothing of Node.
import { FAULT_LABELS, type FaultKind, type SourceLocation } from "./faults.ts";
import type { RoundResult } from "./results.ts";

export { isLimitFault } from "./faults.ts";

const ROUNDS_LISTED = 10;

export const formatCount = (count: number): string => count.toLocaleString("en");

export const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;

/** A tier is named by a number in some games, and by a word in others. */
export function formatTier(tier: string): string {
  if (!/^\d+$/.test(tier)) return tier;
  return Number(tier).toLocaleString("en", { notation: "compact", maximumSignificantDigits: 9 });
}

/** Who did best in a round, if anyone did. */
export const formatLeaders = ([first, ...others]: readonly string[]): string | undefined =>
  others.length > 0 ? `${first} and ${counted(others.length, "other")}` : first;

export const formatPlace = ({ file, line }: Partial<SourceLocation>): string =>
  file === undefined ? "" : ` at ${file}${line === undefined ? "" : `:${line}`}`;

/** For the kind of a fault or of a check's problem. */
export const labelOf = (kind: string): string =>
  Object.hasOwn(FAULT_LABELS, kind) ? FAULT_LABELS[kind as FaultKind] : kind;

interface Absence {
  name: string;
  /** Such as "sat out rounds 26 and 27". */
  text: string;
}

/** Who was left out of which rounds for lack of memory, and the `--memory` with which nobody would have been. */
export function absencesIn(rounds: readonly RoundResult[]): { absences: Absence[]; neededMb: number } {
  const missed = rounds.flatMap(({ round, satOut }) => satOut?.names.map((name) => ({ name, round })) ?? []);
  const absences = Array.from(
    Map.groupBy(missed, ({ name }) => name),
    ([name, own]) => {
      const numbers = new Intl.ListFormat("en-GB").format(own.map(({ round }) => String(round)));
      const which =
        own.length > ROUNDS_LISTED ? counted(own.length, "round") : `round${own.length > 1 ? "s" : ""} ${numbers}`;
      return { name, text: `sat out ${which}` };
    },
  );
  return { absences, neededMb: rounds.reduce((most, { satOut }) => Math.max(most, satOut?.neededMb ?? 0), 0) };
}

export const WHY_SAT_OUT =
  "There was not enough memory for everyone, and whoever held most had to sit out. That is no fault.";

export function describePlaceInQueue(place: number | null): string {
  if (place === null) return "It will be checked later.";
  return place === 1 ? "Its check is first in the queue." : `Its check is number ${formatCount(place)} in the queue.`;
}

/** On the reader's own clock, with the name that its zone has at that instant: summer time has another. */
export const formatInstant = (at: string | Date): string =>
  new Date(at).toLocaleString(undefined, {
    weekday: "short",
    year: "numeric",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
    second: new Date(at).getSeconds() === 0 ? undefined : "2-digit",
    timeZoneName: "long",
  });

export const STAGE_LABELS = { open: "open", closed: "closed", review: "in review", published: "published" };

/** A final is stopped if it was cancelled or has failed, and has not been started again. */
export const FINAL_STATUSES = ["not started", "under way", "stopped", "played"] as const;
export type FinalStatus = (typeof FINAL_STATUSES)[number];

const LATE_WORK =
  "Work handed in now is late: if accepted, it is graded in place of any earlier version, and changes no bonus.";

const HAND_IN_EFFECTS: Record<FinalStatus, string | null> = {
  "not started": null,
  "under way": `The final is under way. ${LATE_WORK} If the final is stopped and started again, the work plays in it and can win a bonus.`,
  stopped:
    "The final was cancelled or has failed. Work handed in now plays when the final is started again, and can win a " +
    "bonus. Only a rerun, which keeps the old line-up, would make it late work.",
  played: `The final has been played. ${LATE_WORK} If the tournament is reopened, the work plays in the next final and can win a bonus.`,
};

/** What becomes of work that is handed in now. Null before the final, when there is nothing to add. */
export const describeHandIn = ({ stage, finalStatus }: { stage: string; finalStatus: FinalStatus }): string | null =>
  stage === "published" ? `The final has been published. ${LATE_WORK}` : HAND_IN_EFFECTS[finalStatus];

/** For a mark that was given for another version than the graded one, or before there was any. */
export const describeGivenFor = (submission: { version: number } | null): string =>
  submission ? `for version ${submission.version}` : "before anything was submitted";

export const WEIGHT_LABELS = {
  compiles: "Compiles",
  playsWithoutFault: "Plays without a fault",
  design: "Design",
  style: "Style",
  tests: "Unit tests",
  git: "Use of git",
};

/** What tells a student from a namesake, the most familiar first. */
export const identifiersOf = (student: Record<"email" | "login" | "studentNumber", string | null>): string[] =>
  [...new Set([student.email, student.login, student.studentNumber])].filter((key) => key !== null);

/** The server knows no reader's time zone, so its sentences give instants in UTC. */
export const withLocalTimes = (text: string): string =>
  text.replaceAll(/\b\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z/g, (at) => (Date.parse(at) ? formatInstant(at) : at));

export function messageOf(error: unknown): string {
  // A refused connection to a name with several addresses has no message of its own.
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
