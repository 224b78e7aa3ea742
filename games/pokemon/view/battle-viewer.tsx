import { Lineup, PlaybackControls } from "@clanmelee/view-kit";
import { use, useState, type ReactNode } from "react";
import { replay } from "../src/rules/record.ts";
import type { Bout } from "../src/round.ts";
import { Corner } from "./corner.tsx";

const STEP_MS = 1100;
const LINES = 4;

export function BattleViewer({ bout: [first, second, ...record] }: { bout: Bout }): ReactNode {
  const entrants = use(Lineup);
  const [position, setPosition] = useState(0);
  const { stepped, commentary } = replay(record, [entrants[first]!.name, entrants[second]!.name], position);
  const { sides, winner } = stepped.battle;
  const last = record[2].length;
  return (
    <>
      <PlaybackControls
        position={position}
        last={last}
        frameMs={STEP_MS}
        label={`Step ${position} of ${last}`}
        onSeek={setPosition}
      />
      <div className="corners">
        {sides.map((side, index) => (
          <Corner key={index} side={side} hasWon={side.trainer === winner} />
        ))}
      </div>
      <ol className="card commentary" aria-label="Commentary, the latest first">
        {commentary
          .slice(-LINES)
          .reverse()
          .map(({ heading, text }, age) => (
            <li key={position - age} className={age > 0 ? "muted" : undefined}>
              <b>{heading}:</b> {text}
            </li>
          ))}
      </ol>
    </>
  );
}
