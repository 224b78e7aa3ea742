import { drawRandomState, Legend } from "@clanmelee/grid/view";
import { Card, Checkbox, type PlayProps } from "@clanmelee/view-kit";
import { useState, type ReactNode } from "react";
import { FIRST_DESIGN, type Design } from "../src/levels/design.ts";
import { makeDungeons } from "../src/levels/index.ts";
import type { Dungeon } from "../src/rules/dungeon.ts";
import { Adventure } from "./adventure.tsx";
import { SPRITES } from "./art/index.ts";
import { Designer } from "./designer.tsx";

export default function Play({ settings }: PlayProps): ReactNode {
  const tournamentDesign = settings.design as Design | null;
  const [design, setDesign] = useState(tournamentDesign ?? FIRST_DESIGN);
  const [isDesigning, setDesigning] = useState(false);
  const [isRealTime, setRealTime] = useState(true);
  const [levels, setLevels] = useState<Dungeon[]>();

  function start(chosen: Design | null): void {
    if (chosen) setDesign(chosen);
    setDesigning(false);
    setLevels(makeDungeons(drawRandomState(), chosen));
  }

  if (isDesigning) return <Designer initial={design} onDone={start} onCancel={() => setDesigning(false)} />;
  return (
    <>
      {levels ? (
        <Adventure levels={levels} isRealTime={isRealTime} onLeave={() => setLevels(undefined)} />
      ) : (
        <Card title="Into the dungeon">
          <p>
            The campaign has ten levels, on new maps every time, and each level brings something new. Or choose your own
            goals, treasures and enemies.
          </p>
          <Checkbox
            label="Enemies and fuses wait while I think"
            checked={!isRealTime}
            onChange={({ target }) => setRealTime(!target.checked)}
          />
          <div className="row">
            <button className="primary" onClick={() => start(null)}>
              Start the campaign
            </button>
            {tournamentDesign && <button onClick={() => start(tournamentDesign)}>Play this tournament's game</button>}
            <button onClick={() => setDesigning(true)}>Design a game</button>
          </div>
        </Card>
      )}
      <Legend sprites={SPRITES} />
    </>
  );
}
