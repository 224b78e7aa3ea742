import { formatCount } from "@clanmelee/engine/wording";
import {
  Card,
  finishersOf,
  Lineup,
  EntrantPicker,
  PlaybackControls,
  useFollowedEntrant,
  type RoundInFull,
} from "@clanmelee/view-kit";
import { use, useMemo, useState, type ComponentProps, type ReactNode } from "react";
import { timelineOf, type Rules } from "../src/index.ts";

interface Props<State, Move> extends Pick<ComponentProps<typeof EntrantPicker>, "noun" | "figures"> {
  round: RoundInFull;
  rules: Rules<State, Move>;
  /** Where every entrant began. Keep it the same object between renders. */
  start: State;
  /** In line-up order. */
  runs: readonly { recording: string }[];
  tickMs: number;
  /** The game's play screen. */
  children: (state: State, entrant: number) => ReactNode;
}

/** Plays one entrant's run at a time. Choosing another keeps the position, so that runs can be compared. */
export function RunReplay<State, Move>(props: Props<State, Move>): ReactNode {
  const { round, noun, figures, rules, start, runs, tickMs, children } = props;
  const entrants = use(Lineup);
  const { followed, follow } = useFollowedEntrant(round);
  const [sought, setSought] = useState(0);
  const { recording } = runs[followed]!;
  const stateAt = useMemo(() => timelineOf(rules, start, recording), [rules, start, recording]);
  const position = Math.min(sought, recording.length);
  const label = `Move ${formatCount(position)} of ${formatCount(recording.length)}`;
  return (
    <>
      <PlaybackControls position={position} last={recording.length} frameMs={tickMs} label={label} onSeek={setSought}>
        <select aria-label="Whose run" value={followed} onChange={(event) => follow(Number(event.target.value))}>
          {finishersOf(round).map((entrant) => (
            <option key={entrant} value={entrant}>
              {round.places[entrant]}. {entrants[entrant]!.name}
            </option>
          ))}
        </select>
      </PlaybackControls>
      {children(stateAt(position), followed)}
      <Card title={`${noun}s`} aside="Choose one to watch its run">
        <EntrantPicker round={round} noun={noun} figures={figures} followed={followed} follow={follow} />
      </Card>
    </>
  );
}
