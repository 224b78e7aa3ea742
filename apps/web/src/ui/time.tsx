import { formatInstant } from "@clanmelee/messages";
import type { ReactNode } from "react";

const SHORT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function ShortTime({ at }: { at: string }): ReactNode {
  return (
    <time dateTime={at} title={formatInstant(at)}>
      {SHORT.format(new Date(at))}
    </time>
  );
}

/** For deadlines and receipts: to the second, and with the time zone's name. */
export function ExactTime({ at }: { at: string }): ReactNode {
  return <time dateTime={at}>{formatInstant(at)}</time>;
}
