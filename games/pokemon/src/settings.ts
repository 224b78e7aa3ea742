import { botSettings } from "@clanmelee/engine/bots";
import * as z from "zod";

export const settings = z.strictObject({
  /** Here `repeat` counts round robins, of two rounds each. */
  ...botSettings({ repeat: 3, playCpuMs: 500 }, { repeat: "Round robins" }),
  /** The fewest battles that a trainer fights in a round. With few entrants, each pair meets as often as that takes. */
  battles: z.int().min(1).max(1000).default(40).meta({ title: "Battles in a round" }),
  /** Each battle adds this to a trainer's CPU budget for the round. The budget is at least `playCpuMs`. */
  battleCpuMs: z.number().min(0).max(1000).default(20).meta({ title: "CPU for a battle" }),
});

export type PokemonSettings = z.infer<typeof settings>;

/** It takes the larger of the two, since their sum would leave less for a battle in a large class than in the check. */
export const cpuMsFor = (battles: number, { limits, battleCpuMs }: PokemonSettings): number =>
  Math.max(limits.playCpuMs, battles * battleCpuMs);
