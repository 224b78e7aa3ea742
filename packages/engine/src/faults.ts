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

export interface RecordedFault extends Fault {
  /** The position in the line-up. */
  entrant: number;
  /** For a fault that depends on the machine: which of the calls into the bot it ended, from 0. A turn can have many. */
  call?: number;
}

/** How to play a recorded round again on another machine. */
export interface Replay {
  /** The calls that these name are not made. */
  given: Required<Pick<RecordedFault, "entrant" | "kind" | "turn" | "call">>[];
  /** The entrants that do not play. */
  satOut: number[];
  /** What every CPU budget is multiplied by, since this machine may be slower. */
  cpuSlack: number;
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
