import { lazy } from "react";
import { readSettings, SettingsFields } from "./settings-fields.tsx";

export const meleeViews = {
  Replay: lazy(() => import("./replay.tsx")),
  SettingsFields,
  readSettings,
  loadRules: () => import("../../../../../docs/rules.md"),
};
