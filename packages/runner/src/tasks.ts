import type { GameSettings, RoundPlan } from "@clanmelee/engine";

/** Which of a game's methods the round process is to call, and with what. */
export interface Task {
  method: "introduce" | "inspect" | "play";
  game: string;
  plan: RoundPlan;
  settings: GameSettings;
}
