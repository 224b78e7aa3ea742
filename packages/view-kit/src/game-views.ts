import type { Posed } from "@clanmelee/engine/live";
import type { ComponentType } from "react";
import type { RoundInFull } from "./results.ts";
import type { Values } from "./field.tsx";
import type { HighScoreClient } from "./high-scores.tsx";
import type { LiveClient } from "./live/client.ts";

export type Settings = Record<string, unknown>;

export interface SettingsProps<Own = Settings> {
  settings: Own;
  /** The title that the game's schema gives a setting, by a path such as `limits.memoryMb`. */
  labelOf: (path: string) => string;
}

export interface PlayProps {
  /** The tournament's, or outside one the game's defaults. */
  settings: Settings;
  /** The tournament's live rounds. Missing outside a tournament. */
  live?: LiveClient;
  /** A puzzle of the kind that live rounds have, with its solution. It counts for nothing. */
  fetchPractice: () => Promise<Posed>;
  /** Missing when nobody is logged in. */
  highScores?: HighScoreClient;
}

/** All that the pages know of one game. Every page loads this value, so its components should be lazy. */
export interface GameViews {
  Replay: ComponentType<{ round: RoundInFull }>;
  /** Where a person plays, if that is in the browser. */
  Play?: ComponentType<PlayProps>;
  /** Each field is named after the last key in its setting's path, by which refusals and conflicts find its label. */
  SettingsFields: ComponentType<SettingsProps>;
  /** The settings that `SettingsFields` was filled in with. */
  readSettings: (values: Values) => Settings;
  /** The page of rules, as HTML. */
  loadRules: () => Promise<{ default: string }>;
}
