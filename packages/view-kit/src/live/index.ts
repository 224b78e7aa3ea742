export * from "./ranking.tsx";
export * from "./stage-bar.tsx";
export * from "./use-live-round.ts";
