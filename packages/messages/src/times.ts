/** Formats in the reader's time zone, with the name that the zone has at that instant, such as summer time. */
export const formatInstant = (at: string | Date): string =>
  new Date(at).toLocaleString(undefined, {
    weekday: "short",
    year: "numeric",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
    second: new Date(at).getSeconds() === 0 ? undefined : "2-digit",
    timeZoneName: "long",
  });

/** The server knows no reader's time zone, so its sentences give instants in UTC. */
export const withLocalTimes = (text: string): string =>
  text.replaceAll(/\b\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z/g, (at) => (Date.parse(at) ? formatInstant(at) : at));
