import { BotFields, numberIn, readBotFields, NumberField, type SettingsProps, type Values } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import type { PokemonSettings } from "../src/settings.ts";

export function SettingsFields({ settings, labelOf }: SettingsProps): ReactNode {
  const own = settings as PokemonSettings;
  return (
    <>
      <BotFields settings={own} labelOf={labelOf} />
      <fieldset>
        <legend>Battles</legend>
        <NumberField
          label={labelOf("battles")}
          hint="The least for each trainer"
          name="battles"
          min={1}
          defaultValue={own.battles}
        />
        <NumberField
          label={labelOf("battleCpuMs")}
          hint="Milliseconds. A round gets their sum, if that is more than its own limit"
          name="battleCpuMs"
          min={0}
          decimals={Infinity}
          defaultValue={own.battleCpuMs}
        />
      </fieldset>
    </>
  );
}

export const readSettings = (values: Values): PokemonSettings => ({
  ...readBotFields(values),
  battles: Number(values.battles),
  battleCpuMs: numberIn(values.battleCpuMs)!,
});
