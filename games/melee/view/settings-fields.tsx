import type { MeleeSettings } from "@clanmelee/engine/melee";
import {
  BonusField,
  NumbersField,
  numberIn,
  numbersIn,
  NumberField,
  type SettingsProps,
  type Values,
} from "@clanmelee/view-kit";
import type { ReactNode } from "react";

const HINTS: Record<keyof MeleeSettings["limits"], string> = {
  musterCpuMs: "Milliseconds",
  musterCpuMicrosPerHitPoint: "Microseconds for each hit point",
  decideCpuMs: "Milliseconds",
  decideCpuMicrosPerDecision: "Microseconds for each decision",
  decideCpuMicrosPerHitPoint: "Microseconds for each hit point",
  memoryMb: "Megabytes",
  memoryBytesPerHitPoint: "Bytes for each hit point",
  maxMembers: "Empty for any number",
};
const LIMIT_NAMES = Object.keys(HINTS) as (keyof typeof HINTS)[];

export function SettingsFields({ settings, labelOf }: SettingsProps): ReactNode {
  const { hitPoints, repeat, bonus, limits } = settings as MeleeSettings;
  return (
    <>
      <fieldset>
        <legend>Rounds and bonus</legend>
        <NumbersField
          label={labelOf("hitPoints")}
          name="hitPoints"
          className="wide"
          hint="Each tier's budget in hit points, such as 100, 5000"
          numbers={hitPoints}
        />
        <NumberField label={labelOf("repeat")} name="repeat" min={1} defaultValue={repeat} />
        <BonusField label={labelOf("bonus")} bonus={bonus} />
      </fieldset>
      <fieldset>
        <legend>Limits for one clan in one round</legend>
        {LIMIT_NAMES.map((name) => (
          <NumberField
            key={name}
            label={labelOf(`limits.${name}`)}
            hint={HINTS[name]}
            name={name}
            min={0}
            decimals={Infinity}
            required={name !== "maxMembers"}
            defaultValue={limits[name] ?? ""}
          />
        ))}
      </fieldset>
    </>
  );
}

export function readSettings(values: Values): Record<string, unknown> {
  return {
    hitPoints: numbersIn(values.hitPoints),
    repeat: Number(values.repeat),
    bonus: numbersIn(values.bonus),
    limits: Object.fromEntries(LIMIT_NAMES.map((name) => [name, numberIn(values[name])])),
  };
}
