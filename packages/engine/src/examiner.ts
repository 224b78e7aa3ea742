import type { Fault } from "./faults.ts";
import type { Problem } from "./report.ts";
import type { Seat } from "./seat.ts";

/** A problem whose location is still an offset into the bot's bundle. */
export interface Finding extends Omit<Problem, "file" | "line"> {
  offset?: number | undefined;
}

/** Something that the bot was found to have, such as a kind of member. */
export interface Kind {
  description: string;
  offset: number | undefined;
}

/** What the check knows about a fault, besides its message. */
export interface Evidence<Inspection> {
  /** The bot's bundle. */
  code: string;
  /** The offsets in the bundle that came from the fault's line. */
  faultOffsets: number[];
  /** False if the fault kept the bot from loading. */
  isLoaded: boolean;
  inspections: Inspection[];
}

/** The likely cause of a fault whose own message does not explain it. */
export interface Diagnosis {
  advice?: string | undefined;
  /** A more useful location than the one that the fault has. */
  offset?: number | undefined;
  /** The offsets that the advice may apply to. The message lists them. */
  suspects?: number[];
}

/** The weight is how many rounds of an evaluation the plan stands for when the mark is forecast. */
export type Weighted<Plan> = Plan & { weight: number };

/** The hooks through which a game takes part in checking a bot. Plans go from the smallest tier to the largest. */
export interface Examiner<Settings, Plan, Inspection = unknown> {
  /** The module of the bot that trials are played against, unless bots play alone. The build bundles it. */
  sparringPartner?: string;
  /** Plans the trials, which are ordinary rounds that are played to their end. */
  planTrials(settings: Settings): Weighted<Plan>[];
  /** Plans short runs that the game designs itself. Faults in a run of weight 0 do not count against the bot. */
  planInspections(settings: Settings): Weighted<Plan>[];
  inspect(plan: Plan, seat: Seat, settings: Settings): Inspection;
  review(inspections: Inspection[], code: string): { findings: Finding[]; kinds: Kind[] };
  diagnose(fault: Fault, plan: Plan, evidence: Evidence<Inspection>): Diagnosis;
  /** Returns the flags with which `clanmelee check` reproduces the conditions of the round that has these facts. */
  optionsFor?(facts: Record<string, number>): string[];
}
