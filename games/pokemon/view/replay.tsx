import { counted } from "@clanmelee/engine/wording";
import { Card, EntrantName, Lineup, EntrantPicker, useFollowedEntrant, type RoundInFull } from "@clanmelee/view-kit";
import { use, useMemo, useRef, useState, type ReactNode } from "react";
import type { PokemonDetails } from "../src/round.ts";
import { summariesOf } from "../src/rules/tally.ts";
import { BattleList } from "./battle-list.tsx";
import { BattleViewer } from "./battle-viewer.tsx";
import "./style.css";

export default function Replay({ round }: { round: RoundInFull }): ReactNode {
  const details = round.details as PokemonDetails;
  const entrants = use(Lineup);
  const { followed, follow } = useFollowedEntrant(round);
  const [battle, setBattle] = useState(0);
  const summaries = useMemo(() => summariesOf(details, followed), [details, followed]);
  const shown = summaries[battle];
  const { name } = entrants[followed]!;
  const isOut = round.faults.some((fault) => fault.name === name) || round.satOut?.names.includes(name);
  const viewer = useRef<HTMLDivElement>(null);

  function turnTo(entrant: number): void {
    follow(entrant);
    setBattle(0);
  }

  function show(index: number): void {
    setBattle(index);
    viewer.current?.scrollIntoView({ block: "nearest" });
  }

  return (
    <>
      <div className="battle" ref={viewer}>
        {shown ? (
          <BattleViewer key={`${followed} ${battle}`} bout={shown.bout} />
        ) : (
          <p className="card">
            <EntrantName name={name} /> has no battles to watch:{" "}
            {isOut ? "it was out of this round." : "all of its opponents were out of this round."}
          </p>
        )}
      </div>
      <div className="columns">
        <Card title="Trainers" aside="Choose one to see its battles">
          <EntrantPicker
            round={round}
            noun="Trainer"
            figures={{ Wins: (entrant) => details.wins[entrant] }}
            followed={followed}
            follow={turnTo}
          />
          {details.walkovers > 0 && (
            <p className="muted">Forfeits gave each of the others {counted(details.walkovers, "win")}.</p>
          )}
        </Card>
        {shown && (
          <BattleList
            name={name}
            summaries={summaries}
            shown={shown}
            onShow={(chosen) => show(summaries.indexOf(chosen))}
          />
        )}
      </div>
    </>
  );
}
