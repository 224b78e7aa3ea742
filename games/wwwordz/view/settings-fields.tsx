import { LIVE_STAGES } from "@clanmelee/engine/live";
import {
  BotFields,
  readBotFields,
  NumberField,
  type Settings,
  type SettingsProps,
  type Values,
} from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import type { WordSettings } from "../src/settings.ts";

export function SettingsFields({ settings, labelOf }: SettingsProps): ReactNode {
  const { stageSeconds, ...forBots } = settings as WordSettings;
  return (
    <>
      <BotFields settings={forBots} labelOf={labelOf} />
      <fieldset>
        <legend>Live rounds, from the next one on</legend>
        {LIVE_STAGES.map((stage) => (
          <NumberField
            key={stage}
            label={labelOf(`stageSeconds.${stage}`)}
            hint="Seconds"
            name={stage}
            min={1}
            defaultValue={stageSeconds[stage]}
          />
        ))}
      </fieldset>
    </>
  );
}

export const readSettings = (values: Values): Settings => ({
  ...readBotFields(values),
  stageSeconds: Object.fromEntries(LIVE_STAGES.map((stage) => [stage, Number(values[stage])])),
});
