import { use, useState, type ReactNode } from "react";
import { EntrantName } from "./crest.tsx";
import { Lineup } from "./lineup.ts";
import { RESULTS_WITHOUT_SEARCH, LongList } from "./long-list.tsx";
import type { RoundInFull } from "./results.ts";
import { Table } from "./table.tsx";

/** The entrant whom a replay is about. */
export interface FollowedEntrant {
  followed: number;
  follow: (entrant: number) => void;
}

/** The round's entrants, the best first. */
export const finishersOf = ({ places }: RoundInFull): number[] =>
  [...places.keys()].sort((a, b) => places[a]! - places[b]!);

/** It starts with the viewer's own entrant, or else the best. */
export function useFollowedEntrant(round: RoundInFull): FollowedEntrant {
  const entrants = use(Lineup);
  const finishers = finishersOf(round);
  const [followed, follow] = useState(finishers.find((entrant) => entrants[entrant]!.mine) ?? finishers[0]!);
  return { followed, follow };
}

interface Props extends FollowedEntrant {
  round: RoundInFull;
  /** Such as "Trainer". */
  noun: string;
  /** Each column's cell for an entrant, by its heading. */
  figures: Record<string, (entrant: number) => ReactNode>;
}

/** A round's entrants by place, of whom one can be chosen. */
export function EntrantPicker({ round, noun, figures, followed, follow }: Props): ReactNode {
  const entrants = use(Lineup);
  const faulted = new Set(round.faults.map(({ name }) => name));
  return (
    <LongList
      items={finishersOf(round)}
      label={`Find among the ${noun.toLowerCase()}s`}
      textOf={(entrant) => entrants[entrant]!.name}
      searchAbove={RESULTS_WITHOUT_SEARCH}
    >
      {(shown) => (
        <Table label={`${noun}s`} className="figures entrants" columns={["Place", noun, ...Object.keys(figures)]}>
          {(shown.includes(followed) ? shown : [...shown, followed]).map((entrant) => {
            const { name, mine } = entrants[entrant]!;
            return (
              <tr key={entrant} className={mine ? "mine" : undefined}>
                <td className="rank">{round.places[entrant]}</td>
                <th scope="row" className="grow">
                  <label className="check">
                    <input
                      type="radio"
                      name="followed"
                      checked={entrant === followed}
                      onChange={() => follow(entrant)}
                    />
                    <EntrantName name={name} />
                    {faulted.has(name) && <span className="tag bad">fault</span>}
                  </label>
                </th>
                {Object.entries(figures).map(([heading, figureOf]) => (
                  <td key={heading}>{figureOf(entrant)}</td>
                ))}
              </tr>
            );
          })}
        </Table>
      )}
    </LongList>
  );
}
