import {
  BotFields,
  Checkbox,
  readBotFields,
  useTyped,
  type Settings,
  type SettingsProps,
  type Values,
} from "@clanmelee/view-kit";
import { type ReactNode } from "react";
import { FIRST_DESIGN } from "../src/levels/design.ts";
import type { DungeonSettings } from "../src/settings.ts";
import { CountFields, GoalFields, readCounts, readGoals } from "./design-fields.tsx";

export function SettingsFields({ settings, labelOf }: SettingsProps): ReactNode {
  const { design, ...schedule } = settings as unknown as DungeonSettings;
  const isCustom = useTyped("design") ?? design !== null;
  return (
    <>
      {/* The form heads a refused design's message with the label of the field that has its name. */}
      <Checkbox label="Custom game, in place of the campaign" name="design" defaultChecked={design !== null} />
      {isCustom && <GoalFields design={design ?? FIRST_DESIGN} />}
      {isCustom && <CountFields design={design ?? FIRST_DESIGN} />}
      <BotFields settings={schedule} labelOf={labelOf} />
    </>
  );
}

export function readSettings(values: Values): Settings {
  return { design: values.design ? { ...readGoals(values), ...readCounts(values) } : null, ...readBotFields(values) };
}
