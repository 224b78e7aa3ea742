import { botSettings, type BotSettings } from "@clanmelee/engine/bots";
import * as z from "zod";
import { COUNT_TITLES, validateDesign, GOALS, type Design } from "./levels/design.ts";

export interface DungeonSettings extends BotSettings {
  /** This is null for the campaign. */
  design: Design | null;
}

// `validateDesign` checks the range, so that the designer and the server give one reason.
const count = (name: keyof typeof COUNT_TITLES): z.ZodDefault<z.ZodNumber> =>
  z.number().default(0).meta({ title: COUNT_TITLES[name] });

const design = z
  .strictObject({
    goals: z.array(z.enum(GOALS)).max(GOALS.length).meta({ title: "Goals" }),
    treasures: count("treasures"),
    enemies: z
      .strictObject({
        hunter: count("hunter"),
        strategist: count("strategist"),
        hound: count("hound"),
        coward: count("coward"),
      })
      .prefault({}),
  })
  .superRefine((given, context) => {
    const error = validateDesign(given);
    if (error) context.addIssue(error);
  });

export const settings: z.ZodType<DungeonSettings> = z.strictObject({
  design: design.nullable().default(null),
  ...botSettings({ repeat: 10, playCpuMs: 3000 }, { playCpuMs: "CPU for a run" }),
});
