import { expect, it } from "vitest";
import { deriveRandom } from "../seeds.ts";
import { fieldFor } from "./field.ts";

it("serves round after round with one field, until a crowd needs a larger one", () => {
  const usual = fieldFor(10);
  expect(fieldFor(2 ** 24) === usual).toBe(true);

  // Two clans of one-point members. Typed arrays ignore a write past their end, so too small a field throws nothing.
  const members = 20_000_000;
  const { pairing } = fieldFor(members);
  const { words } = pairing;
  pairing.draw(members, deriveRandom("crowd"));
  for (let position = 0; position < members; position++) words[position] = position;
  pairing.swap(-1);
  const mispaired = words.subarray(0, members).findIndex((partner, me) => partner === me || words[partner] !== me);
  expect(mispaired).toBe(-1);
});
