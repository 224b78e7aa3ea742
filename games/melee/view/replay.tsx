import type { MeleeDetails } from "@clanmelee/engine/melee";
import { formatCount } from "@clanmelee/engine/wording";
import {
  Card,
  Checkbox,
  colourOf,
  COLOURS,
  EntrantName,
  finishersOf,
  Lineup,
  EntrantPicker,
  PlaybackControls,
  useFollowedEntrant,
  type RoundInFull,
} from "@clanmelee/view-kit";
import { use, useMemo, useState, type ReactNode } from "react";
import { Arena } from "./arena.tsx";
import { framesOf, strengthAt } from "./frames.ts";
import { Ledger } from "./ledger.tsx";
import "./style.css";
import { StrengthChart } from "./strength-chart.tsx";

const LEADERS_IN_A_CROWD = 3;
const DASHES = 4;
const [PAIR_MS, TURN_MS] = [900, 200];

/** Lines differ in their dashes too, so that colour is never all that tells two apart. */
function strokesFor(finishers: number[], own: number, followed: number): Map<number, string> {
  const leaders = finishers.length > COLOURS ? finishers.slice(0, LEADERS_IN_A_CROWD) : finishers;
  const others = [...new Set([...leaders, own])].filter((entrant) => entrant >= 0 && entrant !== followed);
  const strokes = new Map(others.map((entrant, index) => [entrant, `${colourOf(entrant)} dash-${index % DASHES}`]));
  return strokes.set(followed, `${colourOf(followed)} followed`);
}

export default function Replay({ round }: { round: RoundInFull }): ReactNode {
  const details = round.details as MeleeDetails;
  const clans = use(Lineup);
  const own = clans.findIndex((clan) => clan.mine);
  const finishers = finishersOf(round);
  const faulted = new Set(round.faults.map(({ name }) => clans.findIndex((clan) => clan.name === name)));
  const hasTrace = details.trace.interactions.length > 0;

  const { followed, follow } = useFollowedEntrant(round);
  const [isPairByPair, setPairByPair] = useState(hasTrace);
  const frames = useMemo(() => framesOf(details, isPairByPair), [details, isPairByPair]);
  const [position, setPosition] = useState(frames.length - 1);
  const frame = frames[position]!;
  const strokes = strokesFor(finishers, own, followed);
  const shared = { details, turn: frame.turn, faulted };
  const figures = {
    Members: (entrant: number) => formatCount(strengthAt(details, entrant, "members", frame.turn)),
    "Hit points": (entrant: number) => formatCount(strengthAt(details, entrant, "hitPoints", frame.turn)),
    "Out in turn": (entrant: number) => details.accounts[entrant]!.outInTurn ?? "·",
  };

  function changeStep(toPairs: boolean): void {
    setPairByPair(toPairs);
    setPosition(framesOf(details, toPairs).findLastIndex(({ turn }) => turn <= frame.turn));
  }

  return (
    <>
      <PlaybackControls
        position={position}
        last={frames.length - 1}
        frameMs={isPairByPair ? PAIR_MS : TURN_MS}
        label={`Turn ${frame.turn} of ${frames.at(-1)!.turn}`}
        onSeek={setPosition}
      >
        {hasTrace && (
          <Checkbox
            label="Pair by pair"
            checked={isPairByPair}
            onChange={(event) => changeStep(event.target.checked)}
          />
        )}
      </PlaybackControls>
      {hasTrace && <Arena details={details} frame={frame} />}
      <div className="columns">
        <StrengthChart title="Members" measure="members" strokes={strokes} {...shared} />
        <StrengthChart title="Hit points" measure="hitPoints" strokes={strokes} {...shared} />
      </div>
      <ul className="legend row" aria-label="Key to the charts">
        {finishers
          .filter((entrant) => strokes.has(entrant))
          .map((entrant) => (
            <li key={entrant}>
              <svg className={strokes.get(entrant)} width={30} height={8} aria-hidden>
                <path className="series" d="M0 4h30" />
              </svg>
              <EntrantName name={clans[entrant]!.name} />
            </li>
          ))}
        {strokes.size < clans.length && <li className="muted">{clans.length - strokes.size} more in grey</li>}
        <li className="muted">× out</li>
        {faulted.size > 0 && <li className="muted">▲ fault</li>}
      </ul>
      <div className="columns">
        <Ledger
          clan={clans[followed]!}
          account={details.accounts[followed]!}
          budget={round.hitPoints as number}
          fault={round.faults.find(({ name }) => name === clans[followed]!.name)}
        />
        <Card title={`Clans after turn ${frame.turn}`} aside={`Choose one of the ${clans.length} to follow it`}>
          <EntrantPicker round={round} noun="Clan" figures={figures} followed={followed} follow={follow} />
        </Card>
      </div>
    </>
  );
}
