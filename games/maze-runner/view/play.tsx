import type { RandomState } from "@clanmelee/engine/random";
import { drawRandomState, Legend } from "@clanmelee/grid/view";
import { Card, Failure, HighScoreTable, useRankedRun, type PlayProps } from "@clanmelee/view-kit";
import { useMutation } from "@tanstack/react-query";
import { useMemo, useState, type ReactNode } from "react";
import { longestRunMs } from "../src/high-scores.ts";
import { RECIPES, type Difficulty } from "../src/levels/difficulty.ts";
import { layOut } from "../src/levels/index.ts";
import { Run } from "../src/rules/run.ts";
import { AvatarChoice, OwnImages } from "./looks-fields.tsx";
import { useLooks } from "./looks.ts";
import { Verdict } from "./outcome.tsx";
import "./style.css";
import { Session } from "./session.tsx";
import { DifficultyChoice } from "./settings-fields.tsx";
import { spritesFor } from "./art/index.tsx";

interface RunSetup {
  randomState: RandomState;
  start: Run;
  dueAt: number;
}

const KEYS = (
  <p className="maze-keys">
    <kbd>W</kbd> <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd> or the arrows move. <kbd>X</kbd> and a direction attacks.{" "}
    <kbd>T</kbd> swaps sword and gun. <kbd>Z</kbd> and <kbd>Y</kbd> undo and redo, which makes the run unranked.
  </p>
);

export default function Play({ settings, highScores }: PlayProps): ReactNode {
  const [difficulty, setDifficulty] = useState(settings.difficulty as Difficulty);
  const [looks, changeLooks] = useLooks();
  const sprites = useMemo(() => spritesFor(looks.avatar, looks.images), [looks]);
  const [game, setGame] = useState<RunSetup>();
  const ranked = useRankedRun(highScores);
  const starting = useMutation({
    mutationFn: async (): Promise<void> => {
      const randomState = (await ranked.start(difficulty))?.luck ?? drawRandomState();
      const dueAt = Date.now() + longestRunMs(difficulty);
      setGame({ randomState, start: new Run(layOut(difficulty, randomState)), dueAt });
    },
  });

  const starter = (
    <>
      <button className="primary" autoFocus={!!game} onClick={() => !starting.isPending && starting.mutate()}>
        {game ? "Play again" : "Start the game"}
      </button>
      <Failure error={starting.error} />
    </>
  );
  const looksProps = { looks, sprites, onChange: changeLooks };
  return (
    <>
      {game ? (
        <>
          <Session
            key={game.randomState.join()}
            start={game.start}
            sprites={sprites}
            ranked={highScores && ranked}
            dueAt={game.dueAt}
            again={starter}
            onLeave={() => setGame(undefined)}
          />
          {KEYS}
        </>
      ) : (
        <div className="columns maze-menu">
          <Card title="New game" aside="Find the exit before time runs out">
            <DifficultyChoice chosen={difficulty} onChoose={setDifficulty} />
            <AvatarChoice {...looksProps} />
            <OwnImages {...looksProps} />
            {KEYS}
            <div className="row">{starter}</div>
          </Card>
          <Card title="High scores" aside={`${RECIPES[difficulty].title}, in your courses`}>
            {ranked.handIn && (
              <div role="status">
                <Verdict {...ranked.handIn} />
              </div>
            )}
            <HighScoreTable client={highScores} category={difficulty} />
          </Card>
        </div>
      )}
      <Legend sprites={sprites} />
    </>
  );
}
