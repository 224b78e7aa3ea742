export * from "./checks.ts";
export * from "./errors.ts";
export * from "./grades.ts";
export * from "./rounds.ts";
export * from "./stages.ts";
export * from "./students.ts";
export * from "./times.ts";
export * from "./validation.ts";
