// Pages and drivers load this too, so it must import nothing of Node.
export * from "@clanmelee/sdk/grid";
export * from "./maze.ts";
export * from "./recording.ts";
