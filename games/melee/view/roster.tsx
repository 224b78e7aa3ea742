import type { MeleeDetails } from "@clanmelee/engine/melee";
import { formatCount } from "@clanmelee/engine/wording";
import { Card, EntrantName, Lineup, Table } from "@clanmelee/view-kit";
import { use, type ReactNode } from "react";
import { strengthAt } from "./frames.ts";

interface Props {
  details: MeleeDetails;
  places: number[];
  /** Entrants, the winner first. */
  finishers: number[];
  faulted: Set<number>;
  turn: number;
  followed: number;
  onFollow: (entrant: number) => void;
}

export function Roster({ details, places, finishers, faulted, turn, followed, onFollow }: Props): ReactNode {
  const clans = use(Lineup);
  return (
    <Card title={`Clans after turn ${turn}`} aside={`Choose one of the ${clans.length} to follow it`}>
      <Table
        label="Clans"
        className="figures roster"
        columns={["Place", "Clan", "Members", "Hit points", "Out in turn"]}
      >
        {finishers.map((entrant) => (
          <tr key={entrant} className={clans[entrant]!.mine ? "mine" : undefined}>
            <td className="rank">{places[entrant]}</td>
            <th scope="row" className="grow">
              <label className="check">
                <input type="radio" name="followed" checked={entrant === followed} onChange={() => onFollow(entrant)} />
                <EntrantName name={clans[entrant]!.name} />
              </label>
            </th>
            <td>{formatCount(strengthAt(details, entrant, "members", turn))}</td>
            <td>{formatCount(strengthAt(details, entrant, "hitPoints", turn))}</td>
            <td>
              {faulted.has(entrant) && <span className="tag bad">fault</span>}{" "}
              {details.accounts[entrant]!.outInTurn ?? "·"}
            </td>
          </tr>
        ))}
      </Table>
    </Card>
  );
}
