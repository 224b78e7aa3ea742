import { expect, test } from "vitest";
import { faultOfNumber, numberIn } from "./number-field.tsx";

const read = (text: string, decimals: number) => faultOfNumber(text, { decimals, max: 5000 }) ?? numberIn(text);

test.for([
  ["1000", 0, 1000],
  [" 17,5 ", 2, 17.5],
  [".25", 2, 0.25],
  ["0,125", 3, 0.125],
  ["1.125", 3, 1.125],
  ["", 0, null],
] as const)("%j with %d decimals is %j", ([text, decimals, number]) => {
  expect(read(text, decimals)).toBe(number);
});

test.for([
  ["1,000", 3, "two ways"],
  ["1.500", 3, "two ways"],
  ["1 000", 2, "Give a number"],
  ["1e3", 2, "Give a number"],
  [" ", 2, "Give a number"],
  ["1,5", 0, "whole number"],
  ["0.125", 2, "at most 2 decimals"],
  ["5001", 0, "at most 5000"],
] as const)("%j with %d decimals is refused: %s", ([text, decimals, fault]) => {
  expect(read(text, decimals)).toContain(fault);
});
