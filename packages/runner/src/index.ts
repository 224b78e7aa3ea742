export type { Upload } from "@clanmelee/sandbox/package";
export { CannotFitError } from "./admission.ts";
export { exampleFoldersOf, ROOT } from "./built-files.ts";
export type { CheckResult } from "./check/check.ts";
export type { PoolOptions as RunnerOptions, RoundRequest } from "./pool.ts";
export { Runner } from "./runner.ts";
export { starterFiles } from "./starter.ts";
