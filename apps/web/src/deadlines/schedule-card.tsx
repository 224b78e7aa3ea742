import type { TournamentView } from "@clanmelee/client";
import { Card, Checkbox, Field, type Values } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { api } from "../api/client.ts";
import { Form } from "../ui/form.tsx";
import { ExactTime } from "../ui/time.tsx";
import { ownTimeZone } from "./instant-field.tsx";

type Day = NonNullable<TournamentView["schedule"]>["days"][number];

const DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

export function ScheduleCard({
  tournament: { id, stage, schedule, nextPracticeAt },
}: {
  tournament: TournamentView;
}): ReactNode {
  function save({ time, timeZone }: Values<"time" | "timeZone">, form: FormData): Promise<unknown> {
    const days = form.getAll("day") as Day[];
    return api.patch("/api/tournaments/{id}", {
      path: { id },
      body: { schedule: days.length > 0 ? { days, time, timeZone } : null },
    });
  }

  return (
    <Card title="Scheduled practices" aside="While the tournament is open">
      <Form submit="Save schedule" done="Saved." onSubmit={save}>
        <fieldset className="days">
          <legend>Days, or none for no schedule</legend>
          {DAYS.map((day) => {
            const value = day.slice(0, 3).toLowerCase();
            return (
              <Checkbox
                key={day}
                label={day}
                name="day"
                value={value}
                defaultChecked={schedule?.days.some((one) => one === value)}
              />
            );
          })}
        </fieldset>
        <Field label="Time" name="time" type="time" defaultValue={schedule?.time ?? "18:00"} />
        <Field label="Time zone" name="timeZone" list="time-zones" defaultValue={schedule?.timeZone ?? ownTimeZone()} />
        <datalist id="time-zones">
          {Intl.supportedValuesOf("timeZone").map((zone) => (
            <option key={zone} value={zone} />
          ))}
        </datalist>
      </Form>
      {stage === "open" && nextPracticeAt && (
        <p>
          The next is on <ExactTime at={nextPracticeAt} />.
        </p>
      )}
    </Card>
  );
}
