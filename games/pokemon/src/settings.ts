import { botSettings } from "@clanmelee/engine/bots";
import * as z from "zod";

export const pokemonSettings = z.strictObject({
  /** Here `repeat` counts round robins, of two rounds each. */
  ...botSettings({ repeat: 3, playCpuMs: 500 }),
  /** The least that a trainer fights in a round. In a small field, each pair meets as often as that takes. */
  battles: z.int().min(1).max(1000).default(40),
  /** What each battle adds to a trainer's `playCpuMs` for the round. */
  battleCpuMs: z.number().min(0).max(1000).default(10),
});

export type PokemonSettings = z.infer<typeof pokemonSettings>;
