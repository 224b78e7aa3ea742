import { formatInstant } from "@clanmelee/messages";
import { Field } from "@clanmelee/view-kit";
import { useState, type ReactNode } from "react";

const MINUTE_MS = 60_000;

export const ownTimeZone = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone;

const onOwnClock = (at: Date): string =>
  new Date(at.getTime() - at.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);

/** Takes a time on the viewer's clock, and gives the form the instant. It spells that out, since clocks change. */
export function InstantField({
  label,
  name,
  initial,
}: {
  label: string;
  name: string;
  initial?: string | null;
}): ReactNode {
  const [instant, setInstant] = useState(initial ?? null);
  return (
    <>
      <Field
        label={label}
        type="datetime-local"
        min="2000-01-01T00:00"
        max="2999-12-30T00:00"
        defaultValue={initial ? onOwnClock(new Date(initial)) : ""}
        onChange={({ target }) => setInstant(new Date(target.value).toJSON())}
        hint={instant ? `That is ${formatInstant(instant)}.` : `In your time zone, ${ownTimeZone()}`}
      />
      <input type="hidden" name={name} value={instant ?? ""} />
    </>
  );
}
