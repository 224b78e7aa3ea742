import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Directory } from "./directory.ts";

const JO = { name: "Jo", email: "jo@example.edu", login: "jo", studentNumber: "007", canvasId: "55" };

test.each([
  [{ studentNumber: "7" }, true],
  [{ studentNumber: "０７" }, true],
  [{ login: "JO@example.edu" }, true],
  [{ login: "jo@example.edu", studentNumber: "7" }, true],
  [{ email: "jo@example.edu", login: "j7@example.edu" }, true],
  [{ email: "al@example.edu", studentNumber: "7" }, false],
  [{ login: "al@example.edu", studentNumber: "7" }, false],
  [{ email: "jo@example.edu", login: "al" }, false],
  [{ login: "jo", studentNumber: "70" }, false],
  [{ login: "jo", canvasId: "56" }, false],
  [{ studentNumber: "55" }, false],
  [{ name: "Carl Jones", studentNumber: "7" }, false],
  [{ name: "Carl Jones", studentNumber: "7", canvasId: "55" }, false],
  [{ name: "Ng, Jo", studentNumber: "7" }, true],
  [{ name: "Josephine", login: "jo" }, true],
])("%j matches: %s", (person, matches) => {
  expect(new Directory([JO]).find(person).match).toBe(matches ? JO : undefined);
});

test("a match is the only one that shares an identifier and differs in none, in any order of the entries", async () => {
  const maybe = (...values: string[]) => fc.constantFrom(null, ...values);
  const person = fc.record({
    name: fc.constant("Jo"),
    email: maybe("a@example.edu", "b@example.edu", "c@example.edu"),
    login: maybe("a", "b", "c"),
    studentNumber: maybe("1", "001", "2", "10"),
  });
  const valuesOf = ({ email, login, studentNumber }) => [email, login, studentNumber && Number(studentNumber)];
  await fc.assert(
    fc.asyncProperty(fc.array(person, { maxLength: 4 }), person, async (entries, row) => {
      const given = valuesOf(row);
      const shares = (entry, kind: number) => given[kind] !== null && valuesOf(entry)[kind] === given[kind];
      const differs = (entry, kind: number) => given[kind] && valuesOf(entry)[kind] && !shares(entry, kind);
      const kinds = [0, 1, 2];
      const fitting = entries.filter((one) => kinds.some((k) => shares(one, k)) && !kinds.some((k) => differs(one, k)));
      const isSomebodyElses = (kind: number) => !shares(fitting[0], kind) && entries.some((one) => shares(one, kind));
      const expected = fitting.length === 1 && !kinds.some(isSomebodyElses) ? fitting[0] : undefined;
      for (const order of [entries, entries.toReversed()]) expect(new Directory(order).find(row).match).toBe(expected);
    }),
    { numRuns: 1000 },
  );
});
