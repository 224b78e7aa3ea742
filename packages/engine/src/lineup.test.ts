import * as fc from "fast-check";
import { expect, it } from "vitest";
import { lineUp, tidyName } from "./lineup.ts";

it("orders by name, then by hash, and numbers the namesakes around names that are taken", () => {
  const entrants = [
    { name: "b", sourceHash: "2" },
    { name: "b (2)", sourceHash: "0" },
    { name: "b", sourceHash: "1" },
    { name: "Z", sourceHash: "9" },
  ];
  expect(lineUp(entrants).map(({ name, sourceHash }) => `${name}/${sourceHash}`)).toEqual([
    "Z/9",
    "b/1",
    "b (3)/2",
    "b (2)/0",
  ]);
});

it("gives unique names, and the same line-up for any order of arguments", async () => {
  const entrant = fc.record({
    name: fc.constantFrom("a", "a (2)", "a (3)", "a (2) (2)", "b"),
    sourceHash: fc.constantFrom("1", "2"),
  });
  await fc.assert(
    fc.property(fc.array(entrant), (entrants) => {
      const ordered = lineUp(entrants);
      expect(new Set(ordered.map(({ name }) => name)).size).toBe(entrants.length);
      expect(lineUp(entrants.toReversed())).toEqual(ordered);
    }),
  );
});

it.each([
  ["  Red\n\tFoxes ", "Red Foxes"],
  ["a\u0000\u001b\u202eb", "a b"],
  ["\ud800x", "\ufffdx"],
  ["🦊".repeat(10_000), "🦊".repeat(60)],
  ["<b>Owls</b>", "<b>Owls</b>"],
])("tidies the name %#", (name, tidy) => expect(tidyName(name)).toBe(tidy));
