import { formatCount } from "@clanmelee/engine/wording";
import { Legend, RunReplay } from "@clanmelee/grid/view";
import { Card, EntrantName, Lineup, Table, type RoundInFull } from "@clanmelee/view-kit";
import { use, useMemo, type ReactNode } from "react";
import { layOut } from "../src/level.ts";
import type { MazeDetails } from "../src/round.ts";
import { Run } from "../src/run.ts";
import { rules, TICK_MS } from "../src/tick.ts";
import { Screen } from "./screen.tsx";
import { spritesFor } from "./sprites.tsx";

const SPRITES = spritesFor("explorer");
const COLUMNS = ["Place", "Runner", "Ending", "Moves", "Coins and hits", "Life bonus", "Time bonus", "Score"];

export default function Replay({ round }: { round: RoundInFull }): ReactNode {
  const details = round.details as MazeDetails;
  const entrants = use(Lineup);
  const start = useMemo(() => new Run(layOut(details.difficulty, details.luck)), [details]);
  const runs = details.runs.map((run, entrant) => ({ ...run, ...entrants[entrant]!, place: round.places[entrant]! }));
  return (
    <>
      <RunReplay rules={rules} start={start} runs={runs} tickMs={TICK_MS}>
        {(run) => <Screen run={run} sprites={SPRITES} />}
      </RunReplay>
      <Card title="Scores" aside="The bonuses are paid at the exit">
        <Table label="Scores" className="figures" columns={COLUMNS}>
          {runs
            .toSorted((a, b) => a.place - b.place)
            .map(({ place, name, mine, ending, recording, points, lifeBonus, timeBonus, score }) => (
              <tr key={name} className={mine ? "mine" : undefined}>
                <td className="rank">{place}</td>
                <td className="grow">
                  <EntrantName name={name} />
                </td>
                <td>{ending}</td>
                {[recording.length, points, lifeBonus, timeBonus, score].map((figure, column) => (
                  <td key={column}>{formatCount(figure)}</td>
                ))}
              </tr>
            ))}
        </Table>
      </Card>
      <Card title="Legend">
        <Legend sprites={SPRITES} ground={SPRITES.floor} />
      </Card>
    </>
  );
}
