import { drawRandomState, Legend } from "@clanmelee/grid/view";
import { Card, Checkbox, useSavedState, type PlayProps } from "@clanmelee/view-kit";
import { useState, type ReactNode } from "react";
import { FIRST_DESIGN, type Design } from "../src/levels/design.ts";
import { Adventure } from "./adventure.tsx";
import { SPRITES } from "./art/index.ts";
import { Designer } from "./designer.tsx";
import type { SavedGame } from "./saved-game.ts";

export default function Play({ settings }: PlayProps): ReactNode {
  const tournamentDesign = settings.design as Design | null;
  const [design = tournamentDesign ?? FIRST_DESIGN, setDesign] = useSavedState<Design>("dungeon:design");
  const [isDesigning, setDesigning] = useState(false);
  const [isRealTime, setRealTime] = useState(true);
  const [game, setGame] = useSavedState<SavedGame>("dungeon:game");

  function start(chosen: Design | null, inRealTime = isRealTime): void {
    setDesigning(false);
    setGame({ startedAt: Date.now(), randomState: drawRandomState(), design: chosen, isRealTime: inRealTime });
  }

  if (isDesigning)
    return <Designer design={design} onChange={setDesign} onDone={start} onCancel={() => setDesigning(false)} />;
  return (
    <>
      {game ? (
        <Adventure
          key={game.startedAt}
          game={game}
          onSave={setGame}
          onPlayAgain={() => start(game.design, game.isRealTime)}
          onLeave={() => setGame(undefined)}
        />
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
