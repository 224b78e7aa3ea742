import { botSettings, type BotSettings } from "@clanmelee/engine/bots";
import * as z from "zod";
import { flawOf, GOALS, type Design } from "./levels/design.ts";

export interface DungeonSettings extends BotSettings {
  /** Null for the campaign. */
  design: Design | null;
}

// `flawOf` checks the range, so that the designer and the server give one reason.
const count = z.number().default(0);

const design = z
  .strictObject({
    goals: z.array(z.enum(GOALS)).max(GOALS.length),
    treasures: count,
    enemies: z.strictObject({ hunter: count, strategist: count, hound: count, coward: count }).prefault({}),
  })
  .superRefine((given, context) => {
    const flaw = flawOf(given);
    if (flaw) context.addIssue(flaw);
  });

export const settings: z.ZodType<DungeonSettings> = z.strictObject({
  design: design.nullable().default(null),
  ...botSettings({ repeat: 10, playCpuMs: 3000 }),
});
