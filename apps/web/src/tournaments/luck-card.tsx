import { counted } from "@clanmelee/engine/wording";
import { Card, LongList, ROWS_IN_A_PREVIEW, Table, NumberField } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { api } from "../api/client.ts";
import { useLuck } from "../api/reads.ts";
import { Action, Form } from "../ui/form.tsx";

const percent = (share: number): string => `${Math.round(share * 100)}%`;

export function LuckCard({ tournament, isStaff }: { tournament: string; isStaff: boolean }): ReactNode {
  const { seedsPlayed, seedsLeft, seedsFailed, chances } = useLuck(tournament);
  const path = { id: tournament };
  if (!isStaff && seedsPlayed === 0) return null;
  return (
    <Card title="How much was luck?" aside="It changes no result">
      <p role="status">
        {seedsPlayed === 0
          ? "Playing the same entries on further seeds shows how often each would take a bonus place."
          : `The same entries were played on ${counted(seedsPlayed, "further seed")}. Their chance is how often they took a bonus place.`}
        {seedsLeft > 0 && ` ${seedsLeft} to go, on the cores that other evaluations leave free.`}
        {seedsFailed > 0 && ` ${seedsFailed} could not be played.`}
      </p>
      <LongList
        items={chances}
        label="Find among the chances"
        firstShown={ROWS_IN_A_PREVIEW}
        textOf={({ name }) => name}
      >
        {(shown) => (
          <Table label="Chances" className="figures" columns={["Rank", "Name", "Bonus", "Chance", "95% interval"]}>
            {shown.map(({ name, rank, bonus, chance }) => (
              <tr key={name}>
                <td className="rank">{rank}</td>
                <td className="grow">
                  <bdi>{name}</bdi>
                </td>
                <td>{bonus}</td>
                <td>
                  <b>{percent(chance.value)}</b>
                </td>
                <td>
                  {Math.round(chance.low * 100)}–{percent(chance.high)}
                </td>
              </tr>
            ))}
          </Table>
        )}
      </LongList>
      {isStaff && seedsLeft > 0 && (
        <div className="row">
          <Action run={() => api.delete("/api/tournaments/{id}/luck", { path })}>Stop</Action>
        </div>
      )}
      {isStaff && seedsLeft === 0 && (
        <Form
          submit="Play further seeds"
          onSubmit={({ seeds }) => api.post("/api/tournaments/{id}/luck", { path, body: { seeds: Number(seeds) } })}
        >
          <NumberField
            label="Seeds"
            name="seeds"
            min={1}
            max={200}
            defaultValue={20}
            hint="Each takes as long as the final"
          />
        </Form>
      )}
    </Card>
  );
}
