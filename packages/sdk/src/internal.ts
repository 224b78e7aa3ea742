// For the engine. The sandbox does not let clans import this.
export type { OddBirth } from "./birth.ts";
export { records } from "./clan-member.ts";
export { STATE_PROPERTIES } from "./state-properties.ts";
export * from "./rules.ts";
export { Snapshot } from "./snapshot.ts";
export * from "./state.ts";
export { onViolation } from "./violations.ts";
