import { counted } from "@clanmelee/engine/wording";
import { Card, EntrantName, Lineup, Table } from "@clanmelee/view-kit";
import { use, type ReactNode } from "react";
import { countOf, type BoutSummary } from "../src/rules/tally.ts";

interface Props {
  name: string;
  summaries: BoutSummary[];
  shown: BoutSummary;
  onShow: (summary: BoutSummary) => void;
}

export function BattleList({ name, summaries, shown, onShow }: Props): ReactNode {
  const entrants = use(Lineup);
  const [won, drawn, lost] = (["won", "drawn", "lost"] as const).map((result) => countOf(summaries, result));
  return (
    <Card title="Battles" aside={<EntrantName name={name} />}>
      <p>
        It won {won}, drew {drawn} and lost {lost}. Choose one to watch it.
      </p>
      <Table label="Battles" className="battles" columns={["Against", "Results"]}>
        {Array.from(
          Map.groupBy(summaries, ({ opponent }) => entrants[opponent]!.name),
          ([opponent, meetings]) => (
            <tr key={opponent}>
              <th scope="row">
                <EntrantName name={opponent} />
              </th>
              <td>
                {meetings.map((summary, index) => {
                  const { result, turns, started } = summary;
                  const label = `Battle ${index + 1} against ${opponent}: ${result} in ${counted(turns, "turn")}, going ${started ? "first" : "second"}`;
                  return (
                    <button
                      key={index}
                      className={result}
                      title={label}
                      aria-label={label}
                      aria-pressed={summary === shown}
                      onClick={() => onShow(summary)}
                    >
                      {result[0]!.toUpperCase()}
                    </button>
                  );
                })}
              </td>
            </tr>
          ),
        )}
      </Table>
    </Card>
  );
}
