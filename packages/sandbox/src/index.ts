export { Sandbox, type Session, type SessionResult } from "./parent/sandbox.ts";
export { CannotFitError } from "./parent/cannot-fit.ts";
export { mostBytesWithin } from "./limit-faults.ts";
export type { LimitUse } from "./protocol.ts";
