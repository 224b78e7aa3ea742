export { Sandbox, type Session, type SessionResult } from "./parent/sandbox.ts";
export { locateOffset } from "./parent/locate.ts";
