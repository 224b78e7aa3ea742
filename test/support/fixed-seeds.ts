// Makes `drawSeed` repeatable from outside, so that the product needs no switch that would make seeds guessable.
// Tokens, salts and ids stay random.
import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";
import { getCallSites } from "node:util";

const { randomBytes } = crypto;
let sequence: { name: string; drawn: number } | undefined;

const nextBytes = (size: number): Buffer<ArrayBuffer> =>
  crypto.createHash("shake256", { outputLength: size }).update(`${sequence!.name} ${sequence!.drawn++}`).digest();

/** From now on, the seeds that this process draws depend only on the name and on their order. */
export function fixSeeds(name: string): void {
  sequence = { name, drawn: 0 };
  crypto.randomBytes = (size: number, ...rest: []) =>
    getCallSites(2)[1]?.functionName === "drawSeed" ? nextBytes(size) : randomBytes(size, ...rest);
  syncBuiltinESMExports();
}

/** Node's flags that fix a child's seeds, if this process's are fixed. No two children get the same. */
export const seedFlags = (): string[] =>
  sequence ? [`--import=${import.meta.url}?sequence=${nextBytes(8).toString("hex")}`] : [];

const inherited = new URL(import.meta.url).searchParams.get("sequence");
if (inherited) fixSeeds(inherited);
