import { expect, test } from "vitest";
import { nextAfter } from "./schedule.ts";
import type { Schedule } from "./schemas.ts";

const DAILY: Schedule["days"] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

// New York's clocks go from 02:00 to 03:00 on 14 March 2027, and from 02:00 back to 01:00 on 7 November.
test.each([
  ["keeps its hour in spring", "18:00", "2027-03-13T00:00Z", ["03-13T23:00", "03-14T22:00", "03-15T22:00"]],
  ["keeps its hour in autumn", "18:00", "2027-11-06T00:00Z", ["11-06T22:00", "11-07T23:00", "11-08T23:00"]],
  ["is not lost in the missing hour", "02:30", "2027-03-13T00:00Z", ["03-13T07:30", "03-14T07:30", "03-15T06:30"]],
  ["comes once in the double hour", "01:30", "2027-11-06T00:00Z", ["11-06T05:30", "11-07T05:30", "11-08T06:30"]],
])("a daily practice %s", (_, time, start, expected) => {
  let at = new Date(start);
  const dates = expected.map(() => {
    // The server notices a moment after the date has come.
    at = nextAfter({ days: DAILY, time, timeZone: "America/New_York" }, new Date(at.getTime() + 700));
    return at.toISOString().slice(5, 16);
  });
  expect(dates).toEqual(expected);
});

test("weekdays are those of the zone", () => {
  const next = nextAfter({ days: ["mon"], time: "08:00", timeZone: "Pacific/Auckland" }, new Date("2027-01-01"));
  expect(next.toISOString()).toBe("2027-01-03T19:00:00.000Z");
});
