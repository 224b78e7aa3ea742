import { botSettings, type BotSettings } from "@clanmelee/engine/bots";
import * as z from "zod";
import { flawOf, GOALS, type Design } from "./levels/design.ts";

export interface DungeonSettings extends BotSettings {
  /** Null for the campaign. */
  design: Design | null;
}

// `flawOf` checks the range, so that the designer and the server give one reason.
const count = (title: string): z.ZodDefault<z.ZodNumber> => z.number().default(0).meta({ title });

const design = z
  .strictObject({
    goals: z.array(z.enum(GOALS)).max(GOALS.length).meta({ title: "Goals" }),
    treasures: count("Treasures"),
    enemies: z
      .strictObject({
        hunter: count("Hunters"),
        strategist: count("Strategists"),
        hound: count("Hounds"),
        coward: count("Cowards"),
      })
      .prefault({}),
  })
  .superRefine((given, context) => {
    const flaw = flawOf(given);
    if (flaw) context.addIssue(flaw);
  });

export const settings: z.ZodType<DungeonSettings> = z.strictObject({
  design: design.nullable().default(null),
  ...botSettings({ repeat: 10, playCpuMs: 3000 }, { playCpuMs: "CPU for a run" }),
});
