import { formatInstant } from "@clanmelee/messages";
import { Field, useTyped } from "@clanmelee/view-kit";
import { type ReactNode } from "react";

const MINUTE_MS = 60_000;

export const ownTimeZone = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone;

const onOwnClock = (at: Date): string =>
  new Date(at.getTime() - at.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);

/** Null if the field is empty. */
export const instantIn = (text: string): string | null => new Date(text).toJSON();

/** Takes a time on the viewer's clock, and spells the instant out, since clocks change. Its form must have a draft. */
export function InstantField({
  label,
  name,
  initial,
}: {
  label: string;
  name: string;
  initial?: string | null;
}): ReactNode {
  const typed = useTyped(name);
  const instant = typeof typed === "string" ? instantIn(typed) : initial;
  return (
    <Field
      label={label}
      name={name}
      type="datetime-local"
      min="2000-01-01T00:00"
      max="2999-12-30T00:00"
      defaultValue={initial ? onOwnClock(new Date(initial)) : ""}
      hint={instant ? `That is ${formatInstant(instant)}.` : `In your time zone, ${ownTimeZone()}`}
    />
  );
}
