export * from "./faults.ts";
export type * from "./game.ts";
export * from "./lineup.ts";
export * from "./random.ts";
export type * from "./report.ts";
export * from "./results.ts";
export type * from "./seat.ts";
export * from "./seeds.ts";
export * from "./standings.ts";
