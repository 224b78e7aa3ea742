import { counted, formatCount } from "@clanmelee/engine/wording";
import { pointsFor, Table as WordTable } from "@clanmelee/sdk/wwwordz";
import { Card, EntrantName, Lineup, Table, Transport, type RoundInFull } from "@clanmelee/view-kit";
import { use, useState, type ReactNode } from "react";
import type { WordDetails } from "../src/round.ts";
import { sumPoints, wordsOn } from "../src/scoring.ts";
import { trace } from "../src/trace.ts";
import { Board } from "./board.tsx";
import { tally } from "./tally.ts";
import { WordChips } from "./word-chips.tsx";

const WORD_MS = 900;

/** Reads out the table's words, the longest first, and counts them for each solver that found them. */
export default function Replay({ round }: { round: RoundInFull }): ReactNode {
  const { puzzle, solution, sheets } = round.details as WordDetails;
  const solvers = use(Lineup);
  const finishers = [...solvers.keys()].sort((a, b) => round.places[a]! - round.places[b]!);
  const [followed, setFollowed] = useState(finishers.find((entrant) => solvers[entrant]!.mine) ?? finishers[0]!);
  const [count, setCount] = useState(solution.length);
  const table = new WordTable(puzzle);
  const word = solution[count - 1];
  const finders = sheets.filter(({ found }) => found[count - 1] === "1").length;

  return (
    <>
      <Transport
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
            <Table label="Solvers" className="figures roster" columns={["Place", "Solver", "Words", "Wrong", "Points"]}>
              {finishers.map((entrant) => {
                const { name, mine } = solvers[entrant]!;
                const { words, wrong, points } = tally(sheets[entrant]!, solution, count);
                return (
                  <tr key={entrant} className={mine ? "mine" : undefined}>
                    <td className="rank">{round.places[entrant]}</td>
                    <th scope="row" className="grow">
                      <label className="check">
                        <input
                          type="radio"
                          name="followed"
                          checked={entrant === followed}
                          onChange={() => setFollowed(entrant)}
                        />
                        <EntrantName name={name} />
                      </label>
                    </th>
                    <td>{words}</td>
                    <td>{wrong}</td>
                    <td>
                      {round.faults.some((fault) => fault.name === name) && <span className="tag bad">fault</span>}{" "}
                      <b>{formatCount(points)}</b>
                    </td>
                  </tr>
                );
              })}
            </Table>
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
