export { CannotFitError } from "@clanmelee/sandbox";
export type { Upload } from "@clanmelee/compiler";
export { exampleFoldersOf, ROOT, starterTemplateOf } from "./built-files.ts";
export { candidateAt, gamesOf, type Candidate } from "./candidates.ts";
export type { PoolOptions as RunnerOptions, RoundRequest } from "./pool.ts";
export { Runner } from "./runner.ts";
export { starterFiles } from "./starter.ts";
