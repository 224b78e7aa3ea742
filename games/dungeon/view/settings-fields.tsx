import {
  BotFields,
  Checkbox,
  readBotFields,
  type Settings,
  type SettingsProps,
  type Values,
} from "@clanmelee/view-kit";
import { useState, type ReactNode } from "react";
import { FIRST_DESIGN } from "../src/levels/design.ts";
import type { DungeonSettings } from "../src/settings.ts";
import { CountFields, GoalFields, readCounts, readGoals } from "./design-fields.tsx";

export function SettingsFields({ settings, labelOf }: SettingsProps): ReactNode {
  const { design, ...schedule } = settings as unknown as DungeonSettings;
  const [isCustom, setCustom] = useState(design !== null);
  return (
    <>
      {/* The form heads a refused design's message with the label of the field that has its name. */}
      <Checkbox
        label="Custom game, in place of the campaign"
        name="design"
        checked={isCustom}
        onChange={({ target }) => setCustom(target.checked)}
      />
      {isCustom && <GoalFields design={design ?? FIRST_DESIGN} />}
      {isCustom && <CountFields design={design ?? FIRST_DESIGN} />}
      <BotFields settings={schedule} labelOf={labelOf} />
    </>
  );
}

export function readSettings(values: Values): Settings {
  return { design: values.design ? { ...readGoals(values), ...readCounts(values) } : null, ...readBotFields(values) };
}
