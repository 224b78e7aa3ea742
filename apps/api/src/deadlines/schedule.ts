import type { Schedule } from "@clanmelee/store";
import { CronExpressionParser } from "cron-parser";

export function nextAfter({ days, time, timeZone }: Schedule, after: Date): Date {
  const [hour, minute] = time.split(":").map(Number);
  const expression = `${minute} ${hour} * * ${[...new Set(days)].join(",")}`;
  return CronExpressionParser.parse(expression, { tz: timeZone, currentDate: after }).next().toDate();
}
