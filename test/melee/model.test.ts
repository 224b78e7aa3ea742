import { deriveRandom, type Fault, type Seat } from "@clanmelee/engine";
import { melee } from "@clanmelee/engine/melee";
import { packState, Snapshot, wholePoints } from "@clanmelee/sdk/internal";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { viewBuffer, LIVING_COUNT, type SharedBuffer } from "../../packages/engine/src/melee/shared-buffer.ts";
import { createPopulation } from "../../packages/engine/src/melee/population.ts";
import { playRound } from "../../packages/engine/src/melee/round.ts";
import { BRIEF_TRACE, Tracer } from "../../packages/engine/src/melee/trace.ts";
import { playPlainRound, type Fighter, type Losses } from "../support/plain-model.ts";
import { seededRandomness } from "../support/seeded-randomness.ts";

type Seen = Omit<Fighter, "decideActionPoints">;
interface Script {
  members: { healer: boolean; hitPoints: number; answers: number[] }[];
  forfeitsIn: number | null;
}

const answer = fc.oneof(
  fc.integer({ min: -2, max: 16 }),
  fc.double({ min: -5, max: 90, noNaN: true }),
  fc.constantFrom(0, 2010, Infinity),
);
const hitPoints = fc.oneof(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 120 }), fc.constant(1000));
const script: fc.Arbitrary<Script> = fc.record({
  members: fc.array(
    fc.record({ healer: fc.boolean(), hitPoints, answers: fc.array(answer, { minLength: 1, maxLength: 5 }) }),
    { minLength: 1, maxLength: 9 },
  ),
  forfeitsIn: fc.option(fc.integer({ min: 1, max: 4 }), { freq: 2 }),
});

/** Depends on everything that a member can see. */
function answerOf(answers: number[], me: Seen, other: Seen) {
  const sum =
    me.hitPoints +
    3 * me.maxHitPoints +
    7 * other.hitPoints +
    11 * other.maxHitPoints +
    13 * other.clanId +
    other.type.length;
  return answers[sum % answers.length]!;
}

/** Stands in for the driver, so that thousands of rounds can be played in a moment. */
function scriptedSeat({ members, forfeitsIn }: Script): Seat {
  let buffer: SharedBuffer;
  const seat = {
    fault: undefined as Fault | undefined,
    stoppedAtCause: false,
    setCpuBudget() {},
    extendCpuBudget() {},
    log() {},
    explainFault() {},
    forfeit: () => expect.unreachable(),
    share(_turn: number, bytes: number) {
      const memory = new SharedArrayBuffer(bytes);
      buffer = viewBuffer(memory, members.length);
      buffer.states.set(members.map(({ healer, hitPoints }) => packState(0, healer, hitPoints, hitPoints)));
      return memory;
    },
    call(turn: number, method: string) {
      if (turn === forfeitsIn) seat.fault = { kind: "crash", turn, message: "" };
      if (method !== "decide") return members.length;
      buffer.living.subarray(0, buffer.header[LIVING_COUNT]).forEach((slot, position) => {
        const [me, other] = [buffer.states[slot]!, buffer.exchange[position]!].map((state) => new Snapshot(state));
        buffer.exchange[position] = wholePoints(answerOf(members[slot]!.answers, me!, other!));
      });
    },
  };
  return seat;
}

function playPlain(scripts: Script[], seed: string, maxUnbucketed: number) {
  const fighters = scripts.flatMap(({ members }, clanId) =>
    members.map(({ healer, hitPoints, answers }): Fighter => ({
      clanId,
      type: healer ? "healer" : "warrior",
      hitPoints,
      maxHitPoints: hitPoints,
      decideActionPoints(other) {
        return answerOf(answers, this, other);
      },
    })),
  );
  const accounts = scripts.map(() => ({
    lostToEnemies: 0,
    lostToFriends: 0,
    lostToPenalties: 0,
    lostToAgeing: 0,
    gainedByHealing: 0,
    outInTurn: null as number | null,
  }));
  const result = playPlainRound(fighters, seededRandomness(deriveRandom(seed), fighters.length, maxUnbucketed), {
    forfeitsIn: (turn) => new Set(scripts.keys().filter((clanId) => scripts[clanId]!.forfeitsIn === turn)),
    onOutcome({ clanId }, losses) {
      for (const [kind, amount] of Object.entries(losses)) accounts[clanId]![kind as keyof Losses] += amount;
    },
    afterTurn(turn, living) {
      accounts.forEach(
        (account, clanId) => (account.outInTurn ??= living.some((member) => member.clanId === clanId) ? null : turn),
      );
    },
  });
  return { ...result, accounts };
}

it("plays every round as the plain model does, down to each hit point's fate", async () => {
  const { limits } = melee.settings.parse({});
  await fc.assert(
    fc.property(
      fc.array(script, { minLength: 1, maxLength: 5 }),
      fc.string(),
      fc.constantFrom(2, 1000),
      (scripts, seed, maxUnbucketed) => {
        const { winner, facts, details } = playRound(scripts.map(scriptedSeat), {
          budget: 10_000,
          clanIds: [...scripts.keys()],
          random: deriveRandom(seed),
          populationFor: (members) => createPopulation(members, maxUnbucketed),
          limits,
          tracer: new Tracer(BRIEF_TRACE),
        });
        expect({ winner, ...facts, accounts: details.accounts }).toMatchObject(playPlain(scripts, seed, maxUnbucketed));
      },
    ),
    { numRuns: 1500 },
  );
});
