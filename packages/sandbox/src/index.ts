export { Sandbox, type Session, type SessionResult } from "./parent/sandbox.ts";
export { locateOffset, offsetsFrom } from "./parent/locate.ts";
