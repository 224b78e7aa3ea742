import type { ComponentType } from "react";
import type { RoundInFull } from "../board/results.ts";
import type { Values } from "../ui/field.tsx";
import { meleeViews } from "./melee/index.ts";

/** All that the pages know of one game. */
export interface GameViews {
  Replay: ComponentType<{ round: RoundInFull }>;
  SettingsFields: ComponentType<{ settings: Record<string, unknown> }>;
  /** The settings that `SettingsFields` was filled in with. */
  readSettings: (values: Values) => Record<string, unknown>;
  loadRules: () => Promise<{ default: string }>;
}

const VIEWS = new Map<string, GameViews>([["melee", meleeViews]]);

export function viewsOf(game: string): GameViews {
  const views = VIEWS.get(game);
  if (!views) throw new Error(`There is no game called "${game}".`);
  return views;
}
