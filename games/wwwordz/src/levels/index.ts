import { deriveRandom } from "@clanmelee/engine";
import { generate, type Puzzle } from "./generate.ts";
import { wordList } from "../word-list.ts";

export const pose = (seed: string): Puzzle => generate(deriveRandom(seed, "table"), wordList().words);
