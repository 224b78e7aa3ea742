import { formatCount } from "@clanmelee/engine/wording";
import { Transport } from "@clanmelee/view-kit";
import { useMemo, useState, type ReactNode } from "react";
import { timelineOf, type Rules } from "../src/index.ts";

interface Props<State, Move> {
  rules: Rules<State, Move>;
  /** Where every entrant began. Keep it the same object between renders. */
  start: State;
  /** In line-up order. */
  runs: readonly { name: string; place: number; recording: string }[];
  tickMs: number;
  /** The game's play screen. */
  children: (state: State, entrant: number) => ReactNode;
}

/** Plays one entrant's run at a time. Choosing another keeps the position, so that runs can be compared. */
export function RunReplay<State, Move>({ rules, start, runs, tickMs, children }: Props<State, Move>): ReactNode {
  const byPlace = [...runs.keys()].toSorted((a, b) => runs[a]!.place - runs[b]!.place);
  const [entrant, setEntrant] = useState(byPlace[0]!);
  const [sought, setSought] = useState(0);
  const { recording } = runs[entrant]!;
  const stateAt = useMemo(() => timelineOf(rules, start, recording), [rules, start, recording]);
  const position = Math.min(sought, recording.length);
  const label = `Move ${formatCount(position)} of ${formatCount(recording.length)}`;
  return (
    <>
      <Transport position={position} last={recording.length} frameMs={tickMs} label={label} onSeek={setSought}>
        <select aria-label="Whose run" value={entrant} onChange={(event) => setEntrant(Number(event.target.value))}>
          {byPlace.map((other) => (
            <option key={other} value={other}>
              {runs[other]!.place}. {runs[other]!.name}
            </option>
          ))}
        </select>
      </Transport>
      {children(stateAt(position), entrant)}
    </>
  );
}
