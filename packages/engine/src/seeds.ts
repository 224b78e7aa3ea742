import { hash, randomBytes } from "node:crypto";
import { Random, type RandomState } from "./random.ts";

type Purpose = (string | number)[];

/** Derives a separate seed for each purpose. It is a hash, so one random stream reveals nothing about another. */
export function deriveSeed(seed: string, ...purpose: Purpose): string {
  return hash("sha256", JSON.stringify([seed, ...purpose]));
}

export function deriveState(seed: string, ...purpose: Purpose): RandomState {
  const digest = Buffer.from(deriveSeed(seed, ...purpose), "hex");
  return [digest.readInt32LE(0), digest.readInt32LE(4), digest.readInt32LE(8), digest.readInt32LE(12)];
}

export function deriveRandom(seed: string, ...purpose: Purpose): Random {
  return new Random(deriveState(seed, ...purpose));
}

type SeedSource = (bytes: number) => Buffer;

/** The source is kept in a global, because a bundle has its own copy of this module. */
const SEED_SOURCE: unique symbol = Symbol.for("clanmelee.seedSource");
const globals = globalThis as { [SEED_SOURCE]?: SeedSource };

/** Makes seeds repeatable, for tests. No flag or environment variable may lead here: seeds would become guessable. */
export function replaceSeedSource(source: SeedSource): void {
  globals[SEED_SOURCE] = source;
}

/** Draws a seed that is too long for a bot to find by trying seeds until one gives its own `Math.random`. */
export function drawSeed(bytes: number = 8): string {
  return (globals[SEED_SOURCE] ?? randomBytes)(bytes).toString("hex");
}
