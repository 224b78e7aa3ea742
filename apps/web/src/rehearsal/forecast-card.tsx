import type { RehearsalView } from "@clanmelee/client";
import { counted, formatCount, formatTier } from "@clanmelee/engine/wording";
import { Card, Table } from "@clanmelee/view-kit";
import prettyMs from "pretty-ms";
import type { ReactNode } from "react";

const duration = (seconds: number): string => prettyMs(Math.max(1, seconds * 1000), { unitCount: 2 });

export function ForecastCard({ rehearsal: { entrants, forecast } }: { rehearsal: RehearsalView }): ReactNode {
  const { workers, tiers, seconds, remedy } = forecast;
  const offers = workers.map(({ jobs, memoryMb }) => `${counted(jobs, "core")} and ${formatCount(memoryMb)} MB`);
  return (
    <Card title="Time and memory" aside={counted(entrants, "entrant")}>
      <p className={`notice ${remedy ? "bad" : "good"}`}>{remedy ?? "The final is expected to fit in memory."}</p>
      <p>
        {seconds === null ? (
          "A rehearsal measures how long it takes, and finds entries that hold more memory than expected."
        ) : (
          <>
            The final should take about <b>{duration(seconds)}</b>.
          </>
        )}{" "}
        {workers.length > 0 && `${workers.length === 1 ? "The worker has" : "The workers have"} ${offers.join("; ")}.`}
      </p>
      <Table label="Tiers" className="figures" columns={["Tier", "Rounds", "Memory each", "Time each"]}>
        {tiers.map(({ tier, rounds, memoryMb, fits, secondsEach }) => (
          <tr key={tier}>
            <td>{formatTier(tier)}</td>
            <td>{rounds}</td>
            <td>
              {fits === false && <span className="tag bad">too much</span>} {formatCount(memoryMb)} MB
            </td>
            <td>{secondsEach === null ? "not known" : duration(secondsEach)}</td>
          </tr>
        ))}
      </Table>
    </Card>
  );
}
