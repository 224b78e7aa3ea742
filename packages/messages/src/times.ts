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

/**
 * Whether this is UTC or a region in the time zone database, under its present name or an older one. An abbreviation
 * can be misread, since BST is Dhaka. An offset ignores summer time, and Etc/GMT+5 is five hours behind UTC.
 */
export function isRegionZone(timeZone: string): boolean {
  if (!/^((Etc\/)?UTC$|(?!Etc\/|SystemV\/)[a-z]+\/)/i.test(timeZone)) return false;
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}
