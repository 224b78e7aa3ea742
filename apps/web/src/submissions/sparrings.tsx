import type { ListedSparring } from "@clanmelee/client";
import { counted } from "@clanmelee/engine/wording";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { OlderLink } from "../evaluations/evaluation-list.tsx";
import { Status } from "../ui/status.tsx";
import { ShortTime } from "../ui/time.tsx";

function describeResult({ standing: { rank, wins, scores }, entrants }: NonNullable<ListedSparring["result"]>): string {
  return `Rank ${rank} of ${entrants}${scores ? "" : `, with ${counted(wins, "win")}`}`;
}

export function Sparrings({ sparrings }: { sparrings: ListedSparring[] }): ReactNode {
  return (
    <ul className="list">
      {sparrings.map(({ id, versionLabel, createdAt, status, result }) => (
        <li key={id}>
          <p className="row">
            <Link href={`/evaluations/${id}`}>
              <b>Sparring of version {versionLabel}</b>, <ShortTime at={createdAt} />
            </Link>
            {result ? <span>{describeResult(result)}</span> : <Status status={status} />}
          </p>
        </li>
      ))}
      <OlderLink listed={sparrings.length} />
    </ul>
  );
}
