import type { CheckReport, MarkPart, Problem } from "@clanmelee/engine";
import { labelOf } from "@clanmelee/engine/wording";
import { formatPlace } from "@clanmelee/messages";
import { Card } from "@clanmelee/view-kit";
import type { ReactNode } from "react";

export function MarkBars({ parts }: { parts: MarkPart[] }): ReactNode {
  return (
    <ul className="bars">
      {parts.map(({ title, points, outOf }) => (
        <li key={title}>
          <span>{title}</span>
          <progress value={points} max={outOf} aria-hidden />
          <b>
            {points} of {outOf}
          </b>
        </li>
      ))}
    </ul>
  );
}

export function Report({ report, onLocate }: { report: CheckReport; onLocate: (problem: Problem) => void }): ReactNode {
  const { problems, mark, kinds, output } = report;
  return (
    <>
      <Card title="Check report">
        {problems.length === 0 && <p className="notice good">No problems were found.</p>}
        {problems.map((problem, index) => (
          <div key={index} className="problem">
            <p className="row">
              <span className={problem.severity === "error" ? "tag bad" : "tag"}>{problem.severity}</span>
              <b>{labelOf(problem.kind)}</b>
              {problem.file && (
                <button className="link" onClick={() => onLocate(problem)}>
                  {formatPlace(problem)}
                </button>
              )}
            </p>
            <pre>{problem.message}</pre>
          </div>
        ))}
      </Card>
      <Card title={`Likely mark: ${mark.points} of ${mark.outOf}`} aside="For correctness">
        <MarkBars parts={mark.parts} />
      </Card>
      {kinds.length > 0 && (
        <Card title="Kinds found">
          <pre>{kinds.join("\n")}</pre>
        </Card>
      )}
      {output && (
        <Card title="Console output">
          <pre>{output}</pre>
        </Card>
      )}
    </>
  );
}
