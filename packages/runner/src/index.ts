export { CannotFitError } from "@clanmelee/sandbox";
export type { Upload } from "@clanmelee/compiler";
export {
  entrantsFileOf,
  exampleFoldersOf,
  readBuiltEntrants,
  ROOT,
  starterTemplateOf,
  type BuiltEntrants,
} from "./built-files.ts";
export { candidateAt, gamesOf, type Candidate } from "./candidates.ts";
export type { PoolOptions as RunnerOptions, RoundRequest } from "./pool.ts";
export { Runner } from "./runner.ts";
export { starterFiles } from "./starter.ts";
