// Pages and drivers load this too, so it must not import Node's modules.
export * from "@clanmelee/sdk/grid";
export * from "./maze.ts";
export * from "./recording.ts";
