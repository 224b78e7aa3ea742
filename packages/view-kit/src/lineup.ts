import { createContext, use } from "react";
import type { Clan } from "./results.ts";

/** The clans of the evaluation on show. A clan's position in it decides its colour and crest. */
export const Lineup = createContext<Clan[]>([]);

export const COLOURS = 8;

export const colourOf = (position: number): string => `colour-${position % COLOURS}`;

export function useClan(name: string): Clan & { position: number } {
  const clans = use(Lineup);
  const position = clans.findIndex((clan) => clan.name === name);
  return { name, ...clans[position], position };
}
