export * from "../grid/index.ts";
export * from "./maze.ts";
export * from "./rules.ts";
export * from "./runner.ts";
