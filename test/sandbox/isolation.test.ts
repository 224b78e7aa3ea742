import { expect, it } from "vitest";
import { BYSTANDERS, playRound } from "../support/rounds.ts";

async function inside(expression: string, neighbour = {}) {
  const { logs, faults } = await playRound([
    neighbour,
    { muster: `console.log(${expression}); return [make(1)];` },
    ...BYSTANDERS,
  ]);
  expect(faults).toEqual([]);
  return logs[0]!.text.trimEnd();
}

it("offers no way to files, the network, the environment, timers or the garbage collector", async () => {
  const names =
    "process fetch Buffer setTimeout queueMicrotask performance Temporal Intl Atomics SharedArrayBuffer WebAssembly WeakRef FinalizationRegistry";
  expect(await inside(`${JSON.stringify(names.split(" "))}.filter((name) => name in globalThis)`)).toBe("[]");
  expect(await inside(`console.log.constructor("return typeof process + typeof require")()`)).toBe(
    "undefinedundefined",
  );
});

it.each([
  "Date.now()",
  "+new Date()",
  "+new (new Date().constructor)()",
  "+new (class extends Date {})()",
  "Date.parse(Date())",
  "+Reflect.construct(Date, [])",
  "+new Date(2000, 0, 1)",
  "(Object.prototype.get = (original) => (globalThis.leaked = original), Date.x, delete Object.prototype.get, +new (globalThis.leaked ?? Date)())",
])("has a clock that stands still, in UTC: %s", async (expression) => {
  expect(await inside(expression)).toBe("946684800000");
});

it("carries Unicode's line separators in and out", async () => {
  expect(await inside("String.raw`a\u2028b\u2029c`")).toBe("a\u2028b\u2029c");
});

it("shows nothing of a neighbour", async () => {
  const neighbour = { top: "globalThis.secret = Object.prototype.secret = ClanMember.secret = 1;" };
  expect(await inside("[globalThis.secret, {}.secret, ClanMember.secret]", neighbour)).toBe(
    "[undefined, undefined, undefined]",
  );
});

it("shows neither the host's paths nor our functions in a stack trace", async () => {
  expect(await inside("new Error().stack")).not.toMatch(/[/\\]/);
  const frames =
    "(Error.prepareStackTrace = (_, frames) => frames.filter((frame) => frame.getFunction() || frame.getThis()).length, new Error().stack)";
  expect(await inside(frames)).toBe("0");
});

it("keeps pairings apart from a clan's random numbers", async () => {
  const accountsWith = async (draws: string) =>
    (await playRound([{ decide: `${draws} return 10;` }, ...BYSTANDERS])).accounts;
  expect(await accountsWith("Math.random(); Math.random();")).toEqual(await accountsWith(""));
});
