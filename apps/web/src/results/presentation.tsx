import { counted } from "@clanmelee/engine/wording";
import { formatLeaders } from "@clanmelee/messages";
import { Crest, EntrantName, leadersIn, Lineup, type Results } from "@clanmelee/view-kit";
import { useEffect, type ReactNode } from "react";
import { useLocation } from "wouter";
import { useHistoryState } from "wouter/use-browser-location";
import { Podium } from "./podium.tsx";
import { RoundGrid } from "./round-grid.tsx";
import { tierSuffix } from "./tiers.ts";

const LEADERS_SHOWN = 6;
const STEP_BY_KEY: Record<string, number> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

function Reveal({ results: { plan, rounds }, count }: { results: Results; count: number }): ReactNode {
  const revealed = rounds.slice(0, count);
  const latest = revealed.at(-1);
  const winners = latest ? leadersIn(latest) : [];
  const leaders = [...Map.groupBy(revealed.flatMap(leadersIn), (name) => name)].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  return (
    <div className="columns">
      <div className="stack">
        <div className="reveal" aria-live="polite">
          <h2>
            {latest
              ? `Round ${latest.round}${tierSuffix(plan, latest.round)}`
              : `${counted(rounds.length, "round")} to go`}
          </h2>
          <p key={count}>
            {winners[0] !== undefined && <Crest name={winners[0]} />}
            <bdi>{latest ? (formatLeaders(winners) ?? "No winner") : "Who will win?"}</bdi>
          </p>
        </div>
        <ol className="wins-chart" aria-label="Rounds won so far">
          {leaders.slice(0, LEADERS_SHOWN).map(([name, { length }]) => (
            <li key={name}>
              <EntrantName name={name} />
              <progress value={length} max={Math.max(5, leaders[0]![1].length)} aria-hidden />
              <b>{length}</b>
            </li>
          ))}
        </ol>
      </div>
      <RoundGrid plan={plan} rounds={revealed} />
    </div>
  );
}

/** For the projector: the rounds one by one, and then the podium. */
export function Presentation({ title, results, exit }: { title: string; results: Results; exit: string }): ReactNode {
  const podiumStep = results.rounds.length + 1;
  // The history entry outlasts a reload, while a presentation that is opened anew never starts on the podium.
  const step = useHistoryState<{ step?: number } | null>()?.step ?? 0;
  const [path, navigate] = useLocation();
  function move(by: number): void {
    const next = Math.max(0, Math.min(podiumStep, step + by));
    if (next !== step) navigate(path, { replace: true, state: { step: next } });
  }
  const hasOwners = results.entrants.some(({ owner }) => owner);
  const question = `Leave the presentation? The next page shows all the results${hasOwners ? ", with the students' names" : ""}.`;
  useEffect(() => {
    // Escape is left to the browser: people press it to leave full screen, and some clickers send it.
    const onKey = ({ key }: KeyboardEvent): void => move(STEP_BY_KEY[key] ?? 0);
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  return (
    <Lineup value={results.entrants}>
      <div className="presentation">
        <title>{title}</title>
        <h1>{title}</h1>
        {step === podiumStep ? <Podium standings={results.standings} /> : <Reveal results={results} count={step} />}
        <div className="row">
          <button onClick={() => move(-1)} disabled={step === 0}>
            ← Back
          </button>
          <button className="primary" onClick={() => move(1)} disabled={step === podiumStep} autoFocus>
            {step < podiumStep - 1 ? "Next round →" : "The podium →"}
          </button>
          <button onClick={() => confirm(question) && navigate(exit)}>Leave</button>
        </div>
      </div>
    </Lineup>
  );
}
