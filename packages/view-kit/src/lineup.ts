import { createContext, use } from "react";
import type { Entrant } from "./results.ts";

/** The entrants of the evaluation being shown. An entrant's position in it decides its colour and crest. */
export const Lineup = createContext<Entrant[]>([]);

export const COLOURS = 8;

export const colourOf = (position: number): string => `colour-${position % COLOURS}`;

export function useEntrant(name: string): Entrant & { position: number } {
  const entrants = use(Lineup);
  const position = entrants.findIndex((entrant) => entrant.name === name);
  return { name, ...entrants[position], position };
}
