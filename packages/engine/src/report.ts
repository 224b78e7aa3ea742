import type { SourceLocation } from "./faults.ts";

export interface Problem extends Partial<SourceLocation> {
  kind: string;
  severity: "error" | "warning";
  message: string;
}

export interface MarkPart {
  title: string;
  points: number;
  outOf: number;
}

export interface Mark {
  points: number;
  outOf: number;
  parts: MarkPart[];
}

/** A report quotes the package's source and output, so only its owner and staff may see it. */
export interface CheckReport {
  /** This is true if no problem has the severity "error". */
  ok: boolean;
  problems: Problem[];
  /** The correctness mark that the trials suggest. */
  mark: Mark;
  /** What the game found in the bot, one line each. In Clan Melee these are the kinds of member. */
  kinds: string[];
  /** What the bot wrote to the console. */
  output: string;
}
