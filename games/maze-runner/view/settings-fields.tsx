import {
  BotFields,
  Checkbox,
  readBotFields,
  type Settings,
  type SettingsProps,
  type Values,
} from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { DIFFICULTIES, DIFFICULTY_TITLE, RECIPES, type Difficulty } from "../src/levels/difficulty.ts";
import type { MazeSettings } from "../src/settings.ts";

interface ChoiceProps {
  chosen: Difficulty;
  onChoose?: (difficulty: Difficulty) => void;
}

export function DifficultyChoice({ chosen, onChoose }: ChoiceProps): ReactNode {
  return (
    <fieldset>
      <legend>{DIFFICULTY_TITLE}</legend>
      {DIFFICULTIES.map((difficulty) => {
        const { title, width, height, seconds } = RECIPES[difficulty];
        return (
          <Checkbox
            key={difficulty}
            type="radio"
            name="difficulty"
            value={difficulty}
            label={`${title}: ${width} × ${height}, ${seconds} s`}
            defaultChecked={difficulty === chosen}
            onChange={() => onChoose?.(difficulty)}
          />
        );
      })}
    </fieldset>
  );
}

export function SettingsFields({ settings, labelOf }: SettingsProps): ReactNode {
  const maze = settings as unknown as MazeSettings;
  return (
    <>
      <DifficultyChoice chosen={maze.difficulty} />
      <BotFields settings={maze} labelOf={labelOf} />
    </>
  );
}

export const readSettings = (values: Values): Settings => ({ ...readBotFields(values), difficulty: values.difficulty });
