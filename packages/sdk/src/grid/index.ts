// What the games on a grid have in common. Each of them exports it again, so that a bot needs one import.
export * from "./directions.ts";
export * from "./grid.ts";
export * from "./paths.ts";
