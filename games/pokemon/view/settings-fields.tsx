import { BotFields, Field, readBotFields, type SettingsProps, type Values } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import type { PokemonSettings } from "../src/settings.ts";

export function SettingsFields({ settings, labelOf }: SettingsProps): ReactNode {
  const own = settings as PokemonSettings;
  return (
    <>
      <BotFields settings={own} labelOf={labelOf} />
      <fieldset>
        <legend>Battles</legend>
        <Field
          label={labelOf("battles")}
          hint="The least for each trainer"
          name="battles"
          type="number"
          min={1}
          defaultValue={own.battles}
        />
        <Field
          label={labelOf("battleCpuMs")}
          hint="Milliseconds. A round gets their sum, if that is more than its own limit"
          name="battleCpuMs"
          type="number"
          min={0}
          step="any"
          defaultValue={own.battleCpuMs}
        />
      </fieldset>
    </>
  );
}

export const readSettings = (values: Values): PokemonSettings => ({
  ...readBotFields(values),
  battles: Number(values.battles),
  battleCpuMs: Number(values.battleCpuMs),
});
