import type { Problem } from "./report.ts";

/** A package after bundling: one CommonJS script that imports nothing but the SDK. */
export interface Bundle {
  code: string;
  sourceMap: string;
}

export type Program = Bundle | { problem: Problem };

/** A bot that is ready to play. It is plain data, so that it can be stored. */
export interface Entrant {
  name: string;
  /** This is set if the bot gives itself no name. It is then sorted as `NO_NAME`, whatever it is called. */
  isNameless?: boolean;
  /** The same source gives the same hash, however it was packed. */
  sourceHash: string;
  footprint: number;
  program: Program;
}

/** What a server calls a bot that gives itself no name. Its file's name may be its owner's. */
export const NO_NAME = "Unnamed";

const MAX_NAME_LENGTH = 60;

/** Makes a bot's own text fit on one line of a table. The result is empty if nothing readable is left. */
export function tidyName(name: string): string {
  const visible = name
    .toWellFormed()
    .replaceAll(/[\p{Cc}\p{Bidi_Control}\s]+/gu, " ")
    .trim();
  return Array.from(visible).slice(0, MAX_NAME_LENGTH).join("").trimEnd();
}

// The order decides results, so it must be the same on every machine. That rules out localeCompare.
const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** Puts entrants in the one order that a seed is played in, and makes their names unique. */
export function lineUp<T extends Pick<Entrant, "name" | "isNameless" | "sourceHash">>(entrants: readonly T[]): T[] {
  const ownName = ({ name, isNameless }: T): string => (isNameless ? NO_NAME : name);
  const ordered = entrants.toSorted(
    (a, b) =>
      compareText(ownName(a), ownName(b)) || compareText(a.sourceHash, b.sourceHash) || compareText(a.name, b.name),
  );
  const taken = new Set(ordered.map((entrant) => entrant.name));
  const copies = new Map<string, number>();
  return ordered.map((entrant) => {
    let copy = (copies.get(entrant.name) ?? 0) + 1;
    while (copy > 1 && taken.has(`${entrant.name} (${copy})`)) copy += 1;
    copies.set(entrant.name, copy);
    return copy === 1 ? entrant : { ...entrant, name: `${entrant.name} (${copy})` };
  });
}
