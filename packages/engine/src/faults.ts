export const FAULT_KINDS = ["compile", "crash", "invalid", "cheat", "timeout", "memory"] as const;
export type FaultKind = (typeof FAULT_KINDS)[number];

/** A location in the student's own source. */
export interface SourceLocation {
  file: string;
  line: number;
}

/** Why a bot forfeited a round. `message` can quote source, so it is for the bot's owner and staff only. */
export interface Fault extends Partial<SourceLocation> {
  kind: FaultKind;
  /** Turn 0 is everything before the first turn. */
  turn: number;
  message: string;
}

export interface RecordedFault extends Fault {
  /** The position in the line-up. */
  entrant: number;
  /** For a limit fault, this is the index of the call in which it happened. A turn can have many calls. */
  call?: number;
}

/** How to play a recorded round again on another machine. */
export interface Replay {
  /** The recorded limit faults. The replay skips the calls that they name. */
  knownFaults: Required<Pick<RecordedFault, "entrant" | "kind" | "turn" | "call">>[];
  /** The entrants that do not play. */
  satOut: number[];
  /** Every CPU budget is multiplied by this, since this machine may be slower. */
  cpuSlack: number;
}

/** The label that people see for each kind. A `cheat` is usually an accident. */
export const FAULT_LABELS: Record<FaultKind, string> = {
  compile: "could not be loaded",
  crash: "crashed",
  invalid: "gave an invalid answer",
  cheat: "broke a rule",
  timeout: "ran out of time",
  memory: "ran out of memory",
};

/** Timeouts and memory faults are the only ones that depend on the machine. */
export const isLimitFault = (fault: { kind: string } | undefined): boolean =>
  fault?.kind === "timeout" || fault?.kind === "memory";
