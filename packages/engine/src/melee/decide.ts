// Runs inside the isolate.
import { ClanMember } from "@clanmelee/sdk";
import { MAX_SHIFT, records, Snapshot, wholePoints } from "@clanmelee/sdk/internal";
import type { DriverHost } from "../seat.ts";
import { CURSOR, LIVING_COUNT, type Board } from "./board.ts";

/** Short batches get the loop optimised once, as a whole function, instead of again in mid-run. */
const BATCH = 512;
/** How many members, from all over the roster, decide first in a round. */
const SCOUTS = 1024;
/** Its multiples are spread evenly from the first few on. */
const GOLDEN_RATIO = 0.6180339887;
const LARGE_ROSTER = 800;
/** Smaller rosters have too few scouts to show V8 every path through their strategies, so all are asked first. */
const ASKED_BEFORE_HEATING = 4000;
const HEATING_PASSES = 560;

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

/** The clan's own function that answers for a member. */
export function decidingMethodOf(member: ClanMember): unknown {
  return methodOf(methodOf(member) === askDecider ? records.deciderOf(member) : member);
}

/** Returns what asks the living, and replaces each partner on the board by the answer. */
export function createDecide(host: DriverHost, members: ClanMember[], board: Board): () => undefined {
  const { living, exchange, header } = board;
  let hasScouted = false;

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
      // An answer, or nobody.
      if (partner >> MAX_SHIFT === 0) continue;
      const member = members[living[position]!]!;
      const answer: unknown = member.decideActionPoints(new Snapshot(partner));
      if (typeof answer !== "number" || answer !== answer) refuse(member, answer);
      exchange[position] = wholePoints(answer);
    }
  }

  /** Rosters are often sorted by kind. V8 would optimise the loop for the first kind, and start again at each other. */
  function scout(count: number): void {
    hasScouted = true;
    for (let step = 0; step < SCOUTS && step < count >> 2; step++) {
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
   * A large roster will earn V8's best code anyway. Passes over members that have answered ask nobody and cost little,
   * but count as work, so the loop gets that code now, and the getters that it calls are never compiled apart.
   */
  function heat(count: number): void {
    decideFirst(count < ASKED_BEFORE_HEATING ? count : BATCH);
    for (let pass = 0; pass < HEATING_PASSES; pass++) decideBatch(0, BATCH);
  }

  return () => {
    const count = header[LIVING_COUNT]!;
    if (!hasScouted) {
      scout(count);
      if (count >= LARGE_ROSTER) heat(count);
    }
    decideFirst(count);
  };
}
