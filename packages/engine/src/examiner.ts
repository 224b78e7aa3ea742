import type { Fault } from "./faults.ts";
import type { Problem } from "./report.ts";
import type { Seat } from "./seat.ts";

/** A problem whose place is still an offset into the bot's bundle. */
export interface Finding extends Omit<Problem, "file" | "line"> {
  offset?: number | undefined;
}

/** Something that the bot was found to have, such as a kind of member. */
export interface Kind {
  description: string;
  offset: number | undefined;
}

/** What the check knows of a fault besides its message. */
export interface Evidence<Inspection> {
  /** The bot's bundle. */
  code: string;
  /** The offsets in it that came from the fault's line. */
  faultOffsets: number[];
  /** False if the fault kept the bot from loading. */
  isLoaded: boolean;
  inspections: Inspection[];
}

/** The likely cause of a fault that does not show it. */
export interface Diagnosis {
  advice?: string | undefined;
  /** A better place for the fault than its own. */
  offset?: number | undefined;
  /** Places that the advice may apply to. The message lists them. */
  suspects?: number[];
}

/** The weight is how many rounds of an evaluation the plan stands for when the mark is forecast. */
export type Weighted<Plan> = Plan & { weight: number };

/** A game's part in checking a bot. Plans are listed from the smallest tier to the largest. */
export interface Examiner<Settings, Plan, Inspection = unknown> {
  /** The module of the bot that trials are played against, unless bots play alone. The build bundles it. */
  sparringPartner?: string;
  /** Rounds that are played to their end. */
  planTrials(settings: Settings): Weighted<Plan>[];
  /** Short runs of the game's own design. One of weight 0 only looks at the bot, and its faults are not held against it. */
  planInspections(settings: Settings): Weighted<Plan>[];
  inspect(plan: Plan, seat: Seat, settings: Settings): Inspection;
  review(inspections: Inspection[], code: string): { findings: Finding[]; kinds: Kind[] };
  diagnose(fault: Fault, plan: Plan, evidence: Evidence<Inspection>): Diagnosis;
  /** The options with which `clanmelee check` tries a bot under the conditions of the round that has these facts. */
  optionsFor?(facts: Record<string, number>): string[];
}
