import type { Problem } from "./report.ts";

/** A package after bundling: one CommonJS script that imports nothing but the SDK. */
export interface Bundle {
  code: string;
  sourceMap: string;
}

export type Program = Bundle | { problem: Problem };

/** A bot that is ready to play. Plain data, so that it can be stored. */
export interface Entrant {
  name: string;
  /** The same for the same source, however it was packed. */
  sourceHash: string;
  footprint: number;
  program: Program;
}

const MAX_NAME_LENGTH = 60;

/** Makes a bot's own text fit for one line of a table. Empty when nothing readable is left. */
export function tidyName(name: string): string {
  const visible = name
    .toWellFormed()
    .replaceAll(/[\p{Cc}\p{Bidi_Control}\s]+/gu, " ")
    .trim();
  return Array.from(visible).slice(0, MAX_NAME_LENGTH).join("").trimEnd();
}

// Not localeCompare: the order decides results, so it must be the same on every machine.
const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** Puts entrants in the one order that a seed is played in, and makes their names unique. */
export function lineUp<T extends Pick<Entrant, "name" | "sourceHash">>(entrants: readonly T[]): T[] {
  const ordered = entrants.toSorted((a, b) => compareText(a.name, b.name) || compareText(a.sourceHash, b.sourceHash));
  const taken = new Set(ordered.map((entrant) => entrant.name));
  let copy = 1;
  return ordered.map((entrant, position) => {
    if (entrant.name !== ordered[position - 1]?.name) {
      copy = 1;
      return entrant;
    }
    do copy += 1;
    while (taken.has(`${entrant.name} (${copy})`));
    return { ...entrant, name: `${entrant.name} (${copy})` };
  });
}
