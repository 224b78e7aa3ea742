import { counted, formatCount } from "@clanmelee/engine/wording";
import { pointsFor, Table } from "@clanmelee/sdk/wwwordz";
import {
  Card,
  Lineup,
  EntrantPicker,
  PlaybackControls,
  useFollowedEntrant,
  type RoundInFull,
} from "@clanmelee/view-kit";
import { use, useState, type ReactNode } from "react";
import type { WordDetails } from "../src/round.ts";
import { sumPoints, wordsOn } from "../src/rules/scoring.ts";
import { trace } from "../src/rules/trace.ts";
import { Board } from "./board.tsx";
import { tally } from "./tally.ts";
import { WordChips } from "./word-chips.tsx";

const WORD_MS = 900;

/** Reads out the table's words, the longest first, and counts them for each solver that found them. */
export default function Replay({ round }: { round: RoundInFull }): ReactNode {
  const { puzzle, solution, sheets } = round.details as WordDetails;
  const solvers = use(Lineup);
  const { followed, follow } = useFollowedEntrant(round);
  const [count, setCount] = useState(solution.length);
  const table = new Table(puzzle);
  const word = solution[count - 1];
  const finders = sheets.filter(({ found }) => found[count - 1] === "1").length;
  const tallies = sheets.map((sheet) => tally(sheet, solution, count));
  const figures = {
    Words: (entrant: number) => tallies[entrant]!.words,
    Wrong: (entrant: number) => formatCount(tallies[entrant]!.wrong),
    Points: (entrant: number) => <b>{formatCount(tallies[entrant]!.points)}</b>,
  };

  return (
    <>
      <PlaybackControls
        position={count}
        last={solution.length}
        frameMs={WORD_MS}
        label={`Word ${count} of ${solution.length}`}
        onSeek={setCount}
      />
      <div className="columns narrow-first">
        <div className="word-finder">
          <Board table={table} path={trace(table, word ?? "")} />
          <p>
            {word &&
              `${word.toUpperCase()}: ${counted(pointsFor(word), "point")}, found by ${finders} of ${solvers.length}`}
          </p>
        </div>
        <div className="stack">
          <Card title="Solvers" aside={`The full score is ${formatCount(sumPoints(solution))}`}>
            <EntrantPicker round={round} noun="Solver" figures={figures} followed={followed} follow={follow} />
          </Card>
          <Card title="The table's words" aside={`✓ marks those that ${solvers[followed]!.name} found`}>
            <WordChips
              words={solution}
              found={wordsOn(sheets[followed]!, solution)}
              chosen={word}
              onChoose={(chosen) => setCount(solution.indexOf(chosen) + 1)}
            />
          </Card>
        </div>
      </div>
    </>
  );
}
