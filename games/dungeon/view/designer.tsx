import { Card, type Values } from "@clanmelee/view-kit";
import { useState, type ReactNode, type SubmitEvent } from "react";
import { FIRST_DESIGN, validateDesign, type Design } from "../src/levels/design.ts";
import { CountFields, GoalFields, readCounts, readGoals } from "./design-fields.tsx";

interface Props {
  design: Design;
  /** It is called for every edit, so the design may not be valid. */
  onChange: (design: Design) => void;
  onDone: (design: Design) => void;
  onCancel: () => void;
}

/** Asks for the goals, and then for the numbers. */
export function Designer({ design, onChange, onDone, onCancel }: Props): ReactNode {
  const [hasGoals, setHasGoals] = useState(false);
  const [flaw, setFlaw] = useState<string>();

  function read(form: HTMLFormElement): Design {
    const values = Object.fromEntries(new FormData(form)) as Values;
    return { ...design, ...(hasGoals ? readCounts(values) : readGoals(values)) };
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const next = read(event.currentTarget);
    // The first design has some of everything, so with it only the goals can be at fault.
    const found = validateDesign(hasGoals ? next : { ...FIRST_DESIGN, goals: next.goals });
    setFlaw(found);
    if (found) return;
    if (hasGoals) onDone(next);
    else setHasGoals(true);
  }

  function goBack(): void {
    setFlaw(undefined);
    if (hasGoals) setHasGoals(false);
    else onCancel();
  }

  return (
    <Card title="Design a game" aside={`Step ${hasGoals ? 2 : 1} of 2`}>
      <form onSubmit={submit} onChange={({ currentTarget }) => onChange(read(currentTarget))}>
        {hasGoals ? <CountFields design={design} /> : <GoalFields design={design} />}
        <p className="muted">The map, its door, the potions and enough weapons are laid out for you.</p>
        {flaw && (
          <p className="notice bad" role="alert">
            {flaw}
          </p>
        )}
        <div className="row">
          <button className="primary">{hasGoals ? "Play this design" : "Next"}</button>
          <button type="button" onClick={goBack}>
            Back
          </button>
        </div>
      </form>
    </Card>
  );
}
