import { Checkbox, NumberField, type Values } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import {
  COUNT_TITLES,
  ENEMY_KINDS,
  GOALS,
  MOST_OF_AN_ENEMY,
  MOST_TREASURES,
  type Design,
} from "../src/levels/design.ts";
import { GOAL_TITLES } from "./wording.ts";

export function GoalFields({ design }: { design: Design }): ReactNode {
  return (
    <fieldset>
      <legend>To win, do all of these</legend>
      {GOALS.map((goal) => (
        <Checkbox
          key={goal}
          label={GOAL_TITLES[goal]}
          name={`goals.${goal}`}
          defaultChecked={design.goals.includes(goal)}
        />
      ))}
    </fieldset>
  );
}

function CountField({
  name,
  count,
  most,
}: {
  name: keyof typeof COUNT_TITLES;
  count: number;
  most: number;
}): ReactNode {
  const label = COUNT_TITLES[name];
  return <NumberField label={label} hint={`Up to ${most}`} name={name} min={0} max={most} defaultValue={count} />;
}

export function CountFields({ design }: { design: Design }): ReactNode {
  return (
    <fieldset>
      <legend>How many of each</legend>
      <CountField name="treasures" count={design.treasures} most={MOST_TREASURES} />
      {ENEMY_KINDS.map((kind) => (
        <CountField key={kind} name={kind} count={design.enemies[kind]} most={MOST_OF_AN_ENEMY} />
      ))}
    </fieldset>
  );
}

export function readGoals(values: Values): Pick<Design, "goals"> {
  return { goals: GOALS.filter((goal) => values[`goals.${goal}`]) };
}

export function readCounts(values: Values): Omit<Design, "goals"> {
  const enemies = Object.fromEntries(ENEMY_KINDS.map((kind) => [kind, Number(values[kind])]));
  return { treasures: Number(values.treasures), enemies: enemies as Design["enemies"] };
}
