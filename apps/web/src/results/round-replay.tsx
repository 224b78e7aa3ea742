import { EntrantName, finishersOf, LongList, Table, type Results, type RoundInFull } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { viewsOf } from "../games/index.ts";
import { WhenLoaded } from "../ui/when-loaded.tsx";

/** By game: the version of the rules that is bundled in these pages. vite.config.ts fills it in. */
declare const RULES_VERSIONS: Record<string, number>;

interface Props {
  game: string;
  /** The version that the round was played by. */
  rulesVersion: number;
  results: Results;
  round: RoundInFull;
}

/** Views play stored moves by the bundled rules, so under other rules they would show what never happened. */
export function RoundReplay({ game, rulesVersion, results: { entrants }, round }: Props): ReactNode {
  const { Replay } = viewsOf(game);
  const bundled = RULES_VERSIONS[game]!;
  if (rulesVersion === bundled) {
    return (
      <WhenLoaded>
        <Replay key={round.round} round={round} />
      </WhenLoaded>
    );
  }
  return (
    <>
      <p className="notice">
        This round cannot be replayed. It was played by version {rulesVersion} of the rules, and this page has version{" "}
        {bundled}. {rulesVersion < bundled ? "Its results stand as they were recorded." : "Reload the page."}
      </p>
      <LongList items={finishersOf(round)} label="Find a place" textOf={(entrant) => entrants[entrant]!.name}>
        {(shown) => (
          <Table label="Places" columns={["Place", "Name"]}>
            {shown.map((entrant) => (
              <tr key={entrant}>
                <td className="rank">{round.places[entrant]}</td>
                <th scope="row" className="grow">
                  <EntrantName name={entrants[entrant]!.name} />
                </th>
              </tr>
            ))}
          </Table>
        )}
      </LongList>
    </>
  );
}
