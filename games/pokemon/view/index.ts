import type { GameViews } from "@clanmelee/view-kit";
import { lazy } from "react";
import { readSettings, SettingsFields } from "./settings-fields.tsx";

export const pokemonViews: GameViews = {
  Replay: lazy(() => import("./replay.tsx")),
  SettingsFields,
  readSettings,
  loadRules: () => import("../README.md"),
};
