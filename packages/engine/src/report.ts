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

/** It quotes the package's source and output, so it is for the owner and staff only. */
export interface CheckReport {
  /** No problem has the severity "error". */
  ok: boolean;
  problems: Problem[];
  /** The correctness mark that the trials suggest. */
  mark: Mark;
  /** What the game found in the bot, a line each: in Clan Melee, the kinds of member. */
  kinds: string[];
  /** What the bot wrote to the console. */
  output: string;
}
