// For the engine. The sandbox does not let clans import this.
export { records, STATE_PROPERTIES } from "./clan-member.ts";
export * from "./rules.ts";
export { snapshotOf } from "./snapshot.ts";
export * from "./state.ts";
export { onViolation } from "./violations.ts";
