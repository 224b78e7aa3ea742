export type { Upload } from "@clanmelee/sandbox/package";
export { CannotFitError } from "./admission.ts";
export { exampleFoldersOf, ROOT, starterTemplateOf } from "./built-files.ts";
export { candidateAt, gamesOf, type Candidate } from "./candidates.ts";
export { expectedRoundBytes, type PoolOptions as RunnerOptions, type RoundRequest } from "./pool.ts";
export { Runner } from "./runner.ts";
export { starterFiles } from "./starter.ts";
