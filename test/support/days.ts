const DAY_MS = 86_400_000;

/** Such as "Monday". In no time zone does that day begin within the next 24 hours, so its practice is never due. */
export const distantWeekday = (): string =>
  new Date(Date.now() + 3 * DAY_MS).toLocaleDateString("en", { weekday: "long", timeZone: "UTC" });
