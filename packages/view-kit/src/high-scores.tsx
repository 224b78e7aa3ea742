import type { StartedRun, HighScoreRows, RunVerdict } from "@clanmelee/client";
import { formatCount } from "@clanmelee/engine/wording";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { Failure, Loading } from "./states.tsx";
import { Table } from "./table.tsx";

/** One person's access to one game's high scores. */
export interface HighScoreClient {
  /** Tells this game and person from all others, in caches and in the browser's storage. */
  key: string;
  /** The name under which the server tells the page of changes. */
  subject: string;
  /** Starts the server's clock, and ends the run that was started before. */
  startRun(category: string): Promise<StartedRun>;
  /** The run that can still be handed in, if there is one. */
  openRun(): Promise<{ run: string | null }>;
  /** It is safe to repeat. */
  handIn(run: string, recording: string): Promise<RunVerdict>;
  table(category: string): Promise<HighScoreRows>;
}

export const formatSeconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(1)} s`;

function Rows({ client, category }: { client: HighScoreClient; category: string }): ReactNode {
  const { data: rows, error } = useQuery({
    queryKey: [client.key, "table", category],
    queryFn: () => client.table(category),
  });
  if (!rows) return error ? <Failure error={error} /> : <Loading />;
  if (rows.length === 0) return <p className="muted">Nobody in your courses has a score here yet.</p>;
  return (
    <Table label={`High scores, ${category}`} className="figures" columns={["Rank", "Name", "Score", "Time"]}>
      {rows.map(({ rank, name, score, milliseconds, mine }, line) => (
        <tr key={line} className={mine ? "mine" : undefined}>
          <td className="rank">{rank}</td>
          <td className="grow">
            <bdi>{name}</bdi>
          </td>
          <td>{formatCount(score)}</td>
          <td>{formatSeconds(milliseconds)}</td>
        </tr>
      ))}
    </Table>
  );
}

export function HighScoreTable({
  client,
  category,
}: {
  client: HighScoreClient | undefined;
  category: string;
}): ReactNode {
  if (client) return <Rows client={client} category={category} />;
  return (
    <p className="muted">
      <Link href="/login">Log in</Link> to see the high scores of your courses, and to set one.
    </p>
  );
}
