export * from "./board.tsx";
export * from "./legend.tsx";
export * from "./pad.tsx";
export * from "./run-replay.tsx";
export * from "./sprites.tsx";
export * from "./use-keys.ts";
export * from "./use-steering.ts";
export * from "./use-tick.ts";
