export const FAULT_KINDS = ["compile", "crash", "invalid", "cheat", "timeout", "memory"] as const;
export type FaultKind = (typeof FAULT_KINDS)[number];

/** A place in the student's own source. */
export interface SourceLocation {
  file: string;
  line: number;
}

/** Why a bot forfeited a round. `message` can quote source, so it is for the bot's owner and staff only. */
export interface Fault extends Partial<SourceLocation> {
  kind: FaultKind;
  /** 0 is everything before the first turn. */
  turn: number;
  message: string;
}

/** What people read for each kind. A `cheat` is usually an accident. */
export const FAULT_LABELS: Record<FaultKind, string> = {
  compile: "could not be loaded",
  crash: "crashed",
  invalid: "gave an invalid answer",
  cheat: "broke a rule",
  timeout: "ran out of time",
  memory: "ran out of memory",
};

/** The faults that depend on the machine. */
export const isLimitFault = (fault: { kind: string } | undefined): boolean =>
  fault?.kind === "timeout" || fault?.kind === "memory";
