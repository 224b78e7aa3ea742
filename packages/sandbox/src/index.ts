export { Sandbox, type Session, type SessionResult } from "./parent/sandbox.ts";
export { locateOffset, offsetsFrom } from "./parent/locate.ts";
export { CannotFitError } from "./parent/sitting-out.ts";
export { mostBytesWithin } from "./limit-faults.ts";
export type { LimitUse } from "./protocol.ts";
