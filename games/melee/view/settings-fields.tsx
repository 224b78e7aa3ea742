import type { MeleeSettings } from "@clanmelee/engine/melee";
import { BonusField, Field, NumbersField, numbersIn, type Values } from "@clanmelee/view-kit";
import type { ReactNode } from "react";

const LIMITS: Record<keyof MeleeSettings["limits"], [label: string, hint: string]> = {
  musterCpuMs: ["CPU to muster", "Milliseconds"],
  musterCpuMicrosPerHitPoint: ["More CPU to muster", "Microseconds for each hit point"],
  decideCpuMs: ["CPU to decide", "Milliseconds"],
  decideCpuMicrosPerDecision: ["More CPU to decide", "Microseconds for each decision"],
  decideCpuMicrosPerHitPoint: ["Most that decisions add", "Microseconds for each hit point"],
  memoryMb: ["Memory", "Megabytes"],
  memoryBytesPerHitPoint: ["More memory", "Bytes for each hit point"],
  maxMembers: ["Most members", "Empty for any number"],
};
const LIMIT_NAMES = Object.keys(LIMITS) as (keyof typeof LIMITS)[];

export function SettingsFields({ settings }: { settings: Record<string, unknown> }): ReactNode {
  const { hitPoints, repeat, bonus, limits } = settings as MeleeSettings;
  return (
    <>
      <fieldset>
        <legend>Schedule and bonus</legend>
        <NumbersField
          label="Tiers"
          name="hitPoints"
          className="wide"
          hint="Each tier's budget in hit points, such as 100, 5000"
          numbers={hitPoints}
        />
        <Field label="Rounds in each tier" name="repeat" type="number" min={1} defaultValue={repeat} />
        <BonusField bonus={bonus} />
      </fieldset>
      <fieldset>
        <legend>Limits for one clan in one round</legend>
        {LIMIT_NAMES.map((name) => (
          <Field
            key={name}
            label={LIMITS[name][0]}
            hint={LIMITS[name][1]}
            name={name}
            type="number"
            min={0}
            step="any"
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
    limits: Object.fromEntries(LIMIT_NAMES.map((name) => [name, values[name] ? Number(values[name]) : null])),
  };
}
