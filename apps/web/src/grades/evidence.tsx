import type { Grade } from "@clanmelee/client";
import { counted, formatCount } from "@clanmelee/engine/wording";
import { Card } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { describeFault } from "../results/faults.ts";
import { MarkBars } from "../submissions/report.tsx";

type Fault = Grade["evidence"]["faults"][number];

/** A game names its figures in camel case. */
const figuresOf = ({ facts }: Fault): string[] =>
  Object.entries(facts).map(
    ([name, value]) => `${name.replaceAll(/\B[A-Z]/g, " $&").toLowerCase()} ${formatCount(value)}`,
  );

function FaultDetails({ fault, open }: { fault: Fault; open: boolean }): ReactNode {
  return (
    <details className="problem" open={open}>
      <summary>
        <b>Round {fault.round}</b>: {describeFault(fault)}
      </summary>
      <p className="muted">The round: {figuresOf(fault).join(", ") || fault.tier}</p>
      <pre>{fault.message}</pre>
      <p className="muted">To try it again, in the project's folder:</p>
      <pre>{fault.command}</pre>
    </details>
  );
}

export function Evidence({ grade: { evidence, correctness }, outOf }: { grade: Grade; outOf: number }): ReactNode {
  const { basis, parts, typeErrors, rounds, faults, kinds, unmet } = evidence;
  return (
    <>
      <Card title="Correctness" aside={correctness.proposed !== null && `${correctness.proposed} of ${outOf} proposed`}>
        <p className="muted">{basis}</p>
        {parts.length > 0 && <MarkBars parts={parts} />}
        {typeErrors > 0 && <p>The check found type errors. Its report lists them.</p>}
        {rounds > 0 && (
          <p>
            {counted(faults.length, "fault")} in {counted(rounds, "round")}.
          </p>
        )}
        {faults.map((fault, index) => (
          <FaultDetails key={fault.round} fault={fault} open={index === 0} />
        ))}
      </Card>
      {kinds.length + unmet.length > 0 && (
        <Card
          title="Kinds"
          aside={
            <span className={unmet.length > 0 ? "tag bad" : "tag good"}>
              requirement {unmet.length > 0 ? "unmet" : "met"}
            </span>
          }
        >
          {unmet.map((message) => (
            <p key={message}>{message}</p>
          ))}
          {kinds.length > 0 && <pre>{kinds.join("\n")}</pre>}
        </Card>
      )}
    </>
  );
}
