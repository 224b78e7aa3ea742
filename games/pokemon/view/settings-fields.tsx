import { BotFields, Field, readBotFields, type Settings, type Values } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import type { PokemonSettings } from "../src/settings.ts";

export function SettingsFields({ settings }: { settings: Settings }): ReactNode {
  const own = settings as PokemonSettings;
  return (
    <>
      <BotFields settings={own} playedAtOnce="a round" repeated="Round robins" />
      <fieldset>
        <legend>Battles</legend>
        <Field
          label="Battles in a round"
          hint="The least for each trainer"
          name="battles"
          type="number"
          min={1}
          defaultValue={own.battles}
        />
        <Field
          label="CPU for a battle"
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
