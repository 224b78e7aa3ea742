import type { EvaluationView } from "@clanmelee/client";
import { Card, LongList } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Link } from "wouter";

/** For a rerun. `path` is its own address. */
export function DifferencesCard({ evaluation, path }: { evaluation: EvaluationView; path: string }): ReactNode {
  const { id, rerunOfId, differences } = evaluation;
  if (!differences) return null;
  return (
    <Card title="What differs" aside={<Link href={path.replace(id, rerunOfId!)}>Open the earlier run</Link>}>
      {differences.length === 0 && <p>Every round that both runs have played came out the same.</p>}
      <LongList
        items={differences}
        label="Find a difference"
        textOf={({ round, reasons }) => `${round} ${reasons.join(" ")}`}
      >
        {(shown) => (
          <ul className="list">
            {shown.map(({ round, reasons }) => (
              <li key={round}>
                <p>
                  <Link href={`${path}/rounds/${round}`}>Round {round}</Link>: {reasons.join(" ")}
                </p>
              </li>
            ))}
          </ul>
        )}
      </LongList>
    </Card>
  );
}
