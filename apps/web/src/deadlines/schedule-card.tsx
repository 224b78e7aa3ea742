import type { TournamentView } from "@clanmelee/client";
import { isGroup } from "@clanmelee/messages";
import { Card, Checkbox, Field, type Values } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { api } from "../api/client.ts";
import { EditForm } from "../ui/edit-form.tsx";
import { ExactTime } from "../ui/time.tsx";
import { ZoneChoice } from "./zone-choice.tsx";

type Day = NonNullable<TournamentView["schedule"]>["days"][number];

const DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

function readSchedule(
  { time, timeZone }: Values<"time" | "timeZone">,
  form: FormData,
): Pick<TournamentView, "schedule"> {
  const days = form.getAll("days") as Day[];
  return { schedule: days.length > 0 ? { days, time, timeZone } : null };
}

export function ScheduleCard({
  tournament: { id, stage, schedule, nextPracticeAt },
}: {
  tournament: TournamentView;
}): ReactNode {
  return (
    <Card title="Scheduled practices" aside="While the tournament is open">
      <EditForm
        name={`schedule/${id}`}
        submit="Save schedule"
        stored={{ schedule }}
        read={readSchedule}
        save={async ({ changes, seen }) => {
          // The days were not edited here, so they have followed the server.
          if (changes.schedule === null && isGroup(seen.schedule) && !("days" in seen.schedule)) {
            throw new Error("Someone else has removed the schedule. Choose its days to set it again.");
          }
          await api.patch("/api/tournaments/{id}", { path: { id }, body: { ...changes, seen } });
        }}
      >
        <fieldset className="days">
          <legend>Days, or none for no schedule</legend>
          {DAYS.map((day) => {
            const value = day.slice(0, 3).toLowerCase();
            return (
              <Checkbox
                key={day}
                label={day}
                name="days"
                value={value}
                defaultChecked={schedule?.days.some((one) => one === value)}
              />
            );
          })}
        </fieldset>
        <Field label="Time" name="time" type="time" defaultValue={schedule?.time ?? "18:00"} />
        <ZoneChoice stored={schedule?.timeZone} />
      </EditForm>
      {stage === "open" && nextPracticeAt && (
        <p>
          The next is on <ExactTime at={nextPracticeAt} />.
        </p>
      )}
    </Card>
  );
}
