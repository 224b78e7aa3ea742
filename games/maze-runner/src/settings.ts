import { botSettings, type BotSettings } from "@clanmelee/engine/bots";
import * as z from "zod";
import { DIFFICULTIES, DIFFICULTY_TITLE, type Difficulty } from "./levels/difficulty.ts";

export interface MazeSettings extends BotSettings {
  difficulty: Difficulty;
}

export const settings: z.ZodType<MazeSettings> = z.strictObject({
  difficulty: z.enum(DIFFICULTIES).default("medium").meta({ title: DIFFICULTY_TITLE }),
  ...botSettings({ repeat: 10, playCpuMs: 3000 }, { playCpuMs: "CPU for a maze" }),
});
