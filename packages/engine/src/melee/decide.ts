// Runs inside the isolate.
import { ClanMember } from "@clanmelee/sdk";
import { MAX_SHIFT, records, Snapshot, wholePoints } from "@clanmelee/sdk/internal";
import type { DriverHost } from "../seat.ts";
import { CURSOR, LIVING_COUNT, type SharedBuffer } from "./shared-buffer.ts";

/** Short batches get the loop optimised once, as a whole function, instead of again in mid-run. */
const BATCH = 512;
/** In a round's first turn, this many members from all over the clan decide first. */
const WARM_UP_SAMPLES = 1024;
/** Multiples of this ratio are spread evenly modulo 1, even if there are only a few. */
const GOLDEN_RATIO = 0.6180339887;
const LARGE_CLAN = 800;
/** In a smaller clan the sample is too small to show V8 every path through the strategies, so all are asked first. */
const ASKED_BEFORE_OPTIMISING = 4000;
const OPTIMISING_PASSES = 560;

export const NAN_CAUSES = "NaN comes from 0 / 0, or from calculating with undefined, such as a misspelt field.";

function remedyFor(answer: unknown): string {
  if (typeof answer === "number") return NAN_CAUSES;
  if (answer instanceof Promise) return "Remove `async` from it.";
  return answer === undefined ? "Make every path through it return a number." : "It must return a number, such as 10.";
}

function methodOf(decider: unknown): unknown {
  return (decider as { decideActionPoints?: unknown } | undefined)?.decideActionPoints;
}

const askDecider = methodOf(ClanMember.prototype);

/** Returns the clan's own function that answers for a member. */
export function decidingMethodOf(member: ClanMember): unknown {
  return methodOf(methodOf(member) === askDecider ? records.deciderOf(member) : member);
}

/** Returns a function that asks each living member, and replaces its partner in the buffer with its answer. */
export function createDecide(host: DriverHost, members: ClanMember[], buffer: SharedBuffer): () => undefined {
  const { living, exchange, header } = buffer;
  let isWarmedUp = false;

  function refuse(member: ClanMember, answer: unknown): never {
    return host.forfeit(
      "invalid",
      `decideActionPoints answered ${host.describe(answer)}. ${remedyFor(answer)}`,
      decidingMethodOf(member),
    );
  }

  function decideBatch(from: number, to: number): void {
    for (let position = from | 0, end = to | 0; position < end; position = (position + 1) | 0) {
      const partner = exchange[position]!;
      // Skip a member that has answered already, or that has no partner.
      if (partner >> MAX_SHIFT === 0) continue;
      const member = members[living[position]!]!;
      const answer: unknown = member.decideActionPoints(new Snapshot(partner));
      if (typeof answer !== "number" || answer !== answer) refuse(member, answer);
      exchange[position] = wholePoints(answer);
    }
  }

  /** Members are often sorted by kind. Without this, V8 would optimise for the first kind, and again for each other. */
  function decideSample(count: number): void {
    isWarmedUp = true;
    for (let step = 0; step < WARM_UP_SAMPLES && step < count >> 2; step++) {
      const position = (((step * GOLDEN_RATIO) % 1) * count) | 0;
      header[CURSOR] = position;
      decideBatch(position, position + 1);
    }
    header[CURSOR] = 0;
  }

  function decideFirst(count: number): void {
    for (let from = 0; from < count; from += BATCH) decideBatch(from, from + BATCH < count ? from + BATCH : count);
  }

  /**
   * Makes V8 optimise the loop now, as it would later for any large clan. Passes over members that have answered cost
   * little but count as work. This way the getters that the loop calls are never compiled separately.
   */
  function forceOptimisation(count: number): void {
    decideFirst(count < ASKED_BEFORE_OPTIMISING ? count : BATCH);
    for (let pass = 0; pass < OPTIMISING_PASSES; pass++) decideBatch(0, BATCH);
  }

  return () => {
    const count = header[LIVING_COUNT]!;
    if (!isWarmedUp) {
      decideSample(count);
      if (count >= LARGE_CLAN) forceOptimisation(count);
    }
    decideFirst(count);
  };
}
