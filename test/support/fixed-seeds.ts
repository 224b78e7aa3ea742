// Makes `drawSeed` repeatable in this process and its children. Tokens, salts and ids stay random.
import { createHash } from "node:crypto";
// Every child process loads this file, so it does not import the whole engine.
import { replaceSeedSource } from "../../packages/engine/src/seeds.ts";

let sequence: { name: string; drawn: number } | undefined;

const nextBytes = (size: number): Buffer<ArrayBuffer> =>
  createHash("shake256", { outputLength: size }).update(`${sequence!.name} ${sequence!.drawn++}`).digest();

/** From now on, the seeds that this process draws depend only on the name and on their order. */
export function fixSeeds(name: string): void {
  sequence = { name, drawn: 0 };
  replaceSeedSource(nextBytes);
}

/** Node's flags that fix a child's seeds, if this process's are fixed. No two children get the same. */
export const seedFlags = (): string[] =>
  sequence ? [`--import=${import.meta.url}?sequence=${nextBytes(8).toString("hex")}`] : [];

const inherited = new URL(import.meta.url).searchParams.get("sequence");
if (inherited) fixSeeds(inherited);
