import { counted } from "@clanmelee/engine/wording";
import { Card, EntrantName, Lineup, Table, type RoundInFull } from "@clanmelee/view-kit";
import { use, useMemo, useRef, useState, type ReactNode } from "react";
import type { PokemonDetails } from "../src/round.ts";
import { showingsOf } from "../src/tally.ts";
import { BattleList } from "./battle-list.tsx";
import { BattleViewer } from "./battle-viewer.tsx";
import "./replay.css";

export default function Replay({ round }: { round: RoundInFull }): ReactNode {
  const details = round.details as PokemonDetails;
  const entrants = use(Lineup);
  const own = entrants.findIndex(({ mine }) => mine);
  const finishers = [...entrants.keys()].sort((a, b) => round.places[a]! - round.places[b]!);
  const hasForfeited = (entrant: number): boolean => round.faults.some(({ name }) => name === entrants[entrant]!.name);

  const [{ followed, battle }, setChoice] = useState({ followed: own >= 0 ? own : finishers[0]!, battle: 0 });
  const showings = useMemo(() => showingsOf(details, followed), [details, followed]);
  const shown = showings[battle];
  const { name } = entrants[followed]!;
  const field = useRef<HTMLDivElement>(null);

  function show(index: number): void {
    setChoice({ followed, battle: index });
    field.current?.scrollIntoView({ block: "nearest" });
  }

  return (
    <>
      <div className="battle" ref={field}>
        {shown ? (
          <BattleViewer key={`${followed} ${battle}`} bout={shown.bout} />
        ) : (
          <p className="card">
            <EntrantName name={name} /> has no battles to watch:{" "}
            {hasForfeited(followed) ? "it forfeited this round." : "all of its opponents forfeited this round."}
          </p>
        )}
      </div>
      <div className="columns">
        <Card title="Trainers" aside="Choose one to see its battles">
          <Table label="Trainers" className="figures trainers" columns={["Place", "Trainer", "Wins"]}>
            {finishers.map((entrant) => (
              <tr key={entrant} className={entrant === own ? "mine" : undefined}>
                <td className="rank">{round.places[entrant]}</td>
                <th scope="row" className="grow">
                  <label className="check">
                    <input
                      type="radio"
                      name="followed"
                      checked={entrant === followed}
                      onChange={() => setChoice({ followed: entrant, battle: 0 })}
                    />
                    <EntrantName name={entrants[entrant]!.name} />
                  </label>
                </th>
                <td>{hasForfeited(entrant) ? <span className="tag bad">fault</span> : details.wins[entrant]}</td>
              </tr>
            ))}
          </Table>
          {details.walkovers > 0 && (
            <p className="muted">Forfeits gave each of the others {counted(details.walkovers, "win")}.</p>
          )}
        </Card>
        {shown && (
          <BattleList
            name={name}
            showings={showings}
            shown={shown}
            onShow={(chosen) => show(showings.indexOf(chosen))}
          />
        )}
      </div>
    </>
  );
}
