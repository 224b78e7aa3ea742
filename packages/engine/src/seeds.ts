import { hash, randomBytes } from "node:crypto";
import { Random, type RandomState } from "./random.ts";

type Purpose = (string | number)[];

/** A seed of its own for each purpose. It is a hash, so knowing one stream tells nothing about another. */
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

/** Too long for a bot to find by trying seeds until one gives its own `Math.random`. */
export function drawSeed(bytes: number = 8): string {
  return randomBytes(bytes).toString("hex");
}
