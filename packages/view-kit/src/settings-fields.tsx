import type { BotSettings } from "@clanmelee/engine/bots";
import type { ComponentProps, ReactNode } from "react";
import { Field, type Values } from "./field.tsx";
import type { SettingsProps } from "./game-views.ts";
import { AMBIGUOUS_NUMBER, NumberField } from "./number-field.tsx";

export const numbersIn = (text: string = ""): number[] => (text.match(/[\d.]+/g) ?? []).map(Number);

const NUMBER = String.raw`(?!0\d|${AMBIGUOUS_NUMBER}\b)\d+(\.\d+)?`;
/** A comma needs a space after it, or else 1,500 would be taken for two numbers. */
const NUMBERS = String.raw`\s*${NUMBER}(\s*,\s+${NUMBER})*,?\s*`;
const NUMBERS_EXPLAINED =
  "Put a comma and a space between numbers, and write thousands without a separator: 2.5, 100, 1500";

/** Read it with `numbersIn`. */
export function NumbersField({ numbers, ...field }: { numbers: number[] } & ComponentProps<typeof Field>): ReactNode {
  return <Field pattern={NUMBERS} title={NUMBERS_EXPLAINED} defaultValue={numbers.join(", ")} {...field} />;
}

export function BonusField({ label, bonus }: { label: string; bonus: number[] }): ReactNode {
  return (
    <NumbersField label={label} name="bonus" hint="For rank 1, rank 2 and so on" required={false} numbers={bonus} />
  );
}

/** The fields of `botSettings`. */
export function BotFields({ settings, labelOf }: SettingsProps<BotSettings>): ReactNode {
  const { repeat, bonus, limits } = settings;
  const limitField = (name: keyof typeof limits, unit: string): ReactNode => (
    <NumberField label={labelOf(`limits.${name}`)} hint={unit} name={name} defaultValue={limits[name]} />
  );
  return (
    <fieldset>
      <legend>Rounds, bonus and limits</legend>
      <NumberField label={labelOf("repeat")} name="repeat" min={1} defaultValue={repeat} />
      <BonusField label={labelOf("bonus")} bonus={bonus} />
      {limitField("loadCpuMs", "Milliseconds")}
      {limitField("playCpuMs", "Milliseconds")}
      {limitField("memoryMb", "Megabytes")}
    </fieldset>
  );
}

export function readBotFields({ repeat, bonus, loadCpuMs, playCpuMs, memoryMb }: Values): BotSettings {
  return {
    repeat: Number(repeat),
    bonus: numbersIn(bonus),
    limits: { loadCpuMs: Number(loadCpuMs), playCpuMs: Number(playCpuMs), memoryMb: Number(memoryMb) },
  };
}
