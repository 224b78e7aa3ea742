import type { LiveRanking } from "@clanmelee/client";
import { counted, formatCount } from "@clanmelee/engine/wording";
import { memo, type ReactNode } from "react";
import { Card, Table } from "../index.ts";

/** The countdown draws the page ten times a second, and this may have hundreds of rows. */
export const Ranking = memo(({ round, ranking }: Pick<LiveRanking, "round" | "ranking">): ReactNode => (
  <Card title={`Ranking of round ${round}`} aside={counted(ranking.length, "player")}>
    {ranking.length === 0 ? (
      <p className="muted">Nobody played this round.</p>
    ) : (
      <Table label="Ranking" className="figures entrants" columns={["Rank", "Name", "Points", "Total"]}>
        {ranking.map(({ rank, name, points, total, mine }, index) => (
          <tr key={index} className={mine ? "mine" : undefined}>
            <td className="rank">{rank}</td>
            <td className="grow">
              <bdi title={name}>{mine ? `${name} (you)` : name}</bdi>
            </td>
            <td>
              <b>{formatCount(points)}</b>
            </td>
            <td>{formatCount(total)}</td>
          </tr>
        ))}
      </Table>
    )}
  </Card>
));
