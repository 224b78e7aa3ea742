export * from "../grid/index.ts";
export type * from "./action.ts";
export * from "./adventurer.ts";
export type * from "./situation.ts";
export * from "./squares.ts";
