import type { GameViews } from "@clanmelee/view-kit";
import { lazy } from "react";
import { readSettings, SettingsFields } from "./settings-fields.tsx";

export const wwwordzViews: GameViews = {
  Replay: lazy(() => import("./replay.tsx")),
  Play: lazy(() => import("./play.tsx")),
  SettingsFields,
  readSettings,
  loadRules: () => import("../README.md"),
};
