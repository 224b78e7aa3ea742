export * from "./basis.ts";
export { markEntrants } from "./correctness.ts";
export * from "./finish.ts";
export * from "./rubric.ts";
export * from "./stages.ts";
