import { isRegionZone } from "@clanmelee/messages";
import { WEEKDAYS } from "@clanmelee/store";
import * as z from "zod";
import { instant } from "../http/fields.ts";
import { listedPerson } from "../people/schemas.ts";

export const deadline = instant
  .refine((date) => date.getUTCFullYear() >= 2000 && date.getUTCFullYear() < 3000, "Give a year from 2000 to 2999")
  .describe("An instant with its offset from UTC, such as 2030-03-10T23:59:00-04:00");

export const schedule = z.strictObject({
  days: z.array(z.enum(WEEKDAYS)).min(1, "Choose at least one day").max(WEEKDAYS.length),
  time: z.iso.time({ precision: -1 }).describe("On the zone's clock, such as 18:00"),
  timeZone: z.string(),
});

/** Only a zone that is being set must be a region, so that a stored schedule with another keeps working. */
export const scheduleChanges = schedule
  .extend({ timeZone: z.string().max(100).refine(isRegionZone, "Give a region's name, such as Europe/London, or UTC") })
  .partial();

export const extension = z.object({ student: listedPerson, until: instant });
