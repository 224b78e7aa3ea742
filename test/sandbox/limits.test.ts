import { describe, expect, it } from "vitest";
import { LINE, type ClanParts } from "../support/clans.ts";
import { BYSTANDERS, outcomeOf, playRound } from "../support/rounds.ts";

/** Enough time that only memory can run out. */
const PATIENT = { decideCpuMs: 30_000, musterCpuMs: 30_000 };
/** Filling the default memory takes seconds. */
const TIGHT = { ...PATIENT, memoryMb: 16 };

/** Does this when one of its members is first asked for the third time. */
const inThirdTurn = (statement: string, top = ""): ClanParts => ({
  top,
  muster: "return [make(400), make(400)];",
  decide: `if (me.maxHitPoints === 398) { console.log("last words"); ${statement} } return 3;`,
});
const NEVER_PLAYS: ClanParts = { muster: "throw new Error();" };

const TIMEOUTS: Record<string, string> = {
  "an endless loop": "for (;;);",
  "a loop that makes garbage": "for (let list; ; ) list = [{}, list?.length];",
  "a regular expression that backtracks": `/^(a+)+$/.test("a".repeat(60) + "b");`,
  "an endless chain of promises": "(function again() { Promise.resolve().then(again); })();",
  "a thrown value whose getter loops": "throw { get message() { for (;;); } };",
  "a rejection whose getter loops": "Promise.reject({ get message() { for (;;); }, get stack() { for (;;); } });",
};
const MEMORY: Record<string, string> = {
  "an ever-growing Map": "const map = new Map(); for (let key = 0; ; key++) map.set(key, key);",
  "an ever-growing array": "const list = []; for (;;) list.push({ list });",
  "a huge fill": "globalThis.kept = new Array(1e8).fill(0);",
  "a huge buffer": "globalThis.kept = new Uint8Array(2e9).fill(1);",
  "a huge buffer that may grow":
    "globalThis.kept = new Uint8Array(new ArrayBuffer(1e9, { maxByteLength: 2e9 })).fill(1);",
  "many buffers": "const list = []; for (;;) list.push(new Float64Array(1e5).fill(1));",
  "huge strings": `const list = []; for (;;) list.push("x".repeat(2e8).toUpperCase());`,
};

describe("a clan that passes a limit is out from the start of the round", () => {
  it.each([
    ...Object.entries(TIMEOUTS).map(([what, statement]) => ({
      what,
      statement,
      kind: "timeout",
      limits: { decideCpuMs: 150 },
    })),
    ...Object.entries(MEMORY).map(([what, statement]) => ({ what, statement, kind: "memory", limits: TIGHT })),
  ])("$what: $kind", async ({ statement, kind, limits }) => {
    const expected = await playRound([BYSTANDERS[0]!, NEVER_PLAYS, BYSTANDERS[1]!]);
    const round = await playRound([BYSTANDERS[0]!, inThirdTurn(statement), BYSTANDERS[1]!], { limits });
    expect(round.faults).toMatchObject([
      { entrant: 1, kind, turn: 0, message: expect.stringMatching(/in turn [345],/) },
    ]);
    expect(outcomeOf(round)).toEqual(outcomeOf(expected));
    expect(round.logs).toMatchObject([{ entrant: 1, text: expect.stringMatching(/^last words\n/) }]);
  });

  it("with the line of its loop, and the encounter", async () => {
    const { faults } = await playRound([inThirdTurn("for (;;);"), ...BYSTANDERS], { limits: { decideCpuMs: 150 } });
    expect(faults).toMatchObject([{ file: "index.js", line: LINE.decide }]);
    expect(faults[0]!.message).toMatch(/The budget was 1000 hit points\. Your warrior \(\d+\/398\) had met/);
  });

  it.each([
    ["timeout", "for (let step = 0; step < 40_000; step++) globalThis.sum = Math.sin(step);"],
    ["memory", "(globalThis.seen ??= []).push(new Array(20_000).fill(0));"],
  ])("with the line of its strategy where each call is short: %s", async (kind, statement) => {
    const lasting = (decide: string): ClanParts => ({ muster: "return [make(1000)];", decide: `${decide} return 0;` });
    const limits = kind === "timeout" ? { decideCpuMs: 150 } : PATIENT;
    const { faults } = await playRound([lasting(statement), lasting("")], { limits });
    expect(faults).toMatchObject([{ kind, line: expect.toBeOneOf([LINE.decider, LINE.decide]) }]);
  });

  it("wherever its time runs out, and nobody is blamed for a round that then does not count", async () => {
    const slow = (steps: number): ClanParts => ({
      muster: "return Array.from({ length: 10 }, () => make(1000));",
      decide: `for (let step = 0; step < ${steps}; step++) globalThis.sum = Math.sin(step); return 0;`,
    });
    // It loops late in the round, and only if it has met a member of the slow clan's size.
    const dependent: ClanParts = {
      muster: "return Array.from({ length: 10 }, () => make(900));",
      decide: "globalThis.met ||= other.maxHitPoints > 990; while (globalThis.met && me.maxHitPoints < 20); return 0;",
    };
    const runner: ClanParts = { muster: slow(0).muster!.replace("1000", "980"), decide: "return 0;" };
    const options = { budget: 10_000, limits: { decideCpuMs: 150 } };
    const expected = await playRound([NEVER_PLAYS, dependent, runner], options);
    const afterTheLoop: ClanParts = { ...slow(0), decide: "while (me.maxHitPoints < 60); return 0;" };
    for (const clan of [slow(50_000), slow(400_000), afterTheLoop]) {
      const round = await playRound([clan, dependent, runner], options);
      expect(round.faults).toMatchObject([{ entrant: 0, kind: "timeout", turn: 0 }]);
      expect(outcomeOf(round)).toEqual(outcomeOf(expected));
    }
  });

  it("also with several at once, under the default limits", async () => {
    const mistakes = [
      MEMORY["an ever-growing Map"]!,
      TIMEOUTS["an endless loop"]!,
      MEMORY["a huge fill"]!,
      MEMORY["an ever-growing Map"]!,
    ];
    const expected = await playRound([...mistakes.map(() => NEVER_PLAYS), ...BYSTANDERS]);
    const round = await playRound([...mistakes.map((statement) => inThirdTurn(statement)), ...BYSTANDERS]);
    expect(round.faults.map(({ kind }) => kind)).toEqual(["memory", "timeout", "memory", "memory"]);
    expect(outcomeOf(round)).toEqual(outcomeOf(expected));
  });
});

const turnIn = (message: string) => Number(/It happened in turn (\d+)/.exec(message)?.[1] ?? 0);

describe("budgets", () => {
  const limits = { musterCpuMs: 150, decideCpuMs: 150 };
  const kindsOf = async (clan: ClanParts, overrides = {}, budget = 1000) =>
    (await playRound([clan, ...BYSTANDERS], { limits: { ...limits, ...overrides }, budget })).faults.map(
      ({ kind, message }) => [kind, turnIn(message)],
    );
  const work = (steps: number) =>
    `for (let step = 0; step < ${steps}; step++) globalThis.sum = Math.sin(step + (globalThis.sum ?? 0));`;

  it.each<ClanParts>([
    { top: "for (;;);" },
    { muster: "for (;;);" },
    { muster: "return (function* () { for (;;) yield make(0); })();" },
  ])("cover loading and the muster: %j", async (clan) => expect(await kindsOf(clan)).toEqual([["timeout", 0]]));

  it("add up over a round's turns, and grow with its decisions up to the cap", async () => {
    const slow = { muster: "return [make(1000)];", decide: `${work(100_000)} return 0;` };
    const opponent = { muster: "return [make(300)];", decide: "return 0;" };
    const faultsWith = async (earnings: object) =>
      (await playRound([slow, opponent], { limits: { ...limits, ...earnings } })).faults;
    expect(await faultsWith({})).toMatchObject([
      { kind: "timeout", message: expect.toSatisfy((text) => turnIn(text) > 3) },
    ]);
    expect(await faultsWith({ decideCpuMicrosPerDecision: 100_000 })).toMatchObject([{ kind: "timeout" }]);
    expect(await faultsWith({ decideCpuMicrosPerDecision: 100_000, decideCpuMicrosPerHitPoint: 100_000 })).toEqual([]);
  });

  it("allow more memory for a larger budget", async () => {
    const hoarder = { top: "globalThis.kept = new Uint8Array(100e6);" };
    expect(await kindsOf(hoarder, PATIENT)).toEqual([["memory", 0]]);
    expect(await kindsOf(hoarder, PATIENT, 200_000)).toEqual([]);
  });

  it("call it memory when time runs out with the heap nearly full", async () => {
    const holding = (bytes: number) => ({ top: `globalThis.kept = new Uint8Array(${bytes});`, decide: "for (;;);" });
    expect(await kindsOf(holding(60e6))).toEqual([["memory", 1]]);
    expect(await kindsOf(holding(30e6))).toEqual([["timeout", 1]]);
  });

  it("keep the first 16 KB of console output, and drop the rest without a fault", async () => {
    const { faults, logs } = await playRound(
      [{ decide: `console.log("é".repeat(99), { n: [1] }); return 1;` }, ...BYSTANDERS],
      { budget: 50_000 },
    );
    expect(faults).toEqual([]);
    expect(logs[0]!.text).toMatch(/^é{99} \{ n: \[1\] \}\n/);
    expect(Buffer.byteLength(logs[0]!.text)).toBeOneOf([16_383, 16_384]);
  });
});
