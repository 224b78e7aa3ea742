import { typeOf, hitPointsOf, MAX_HIT_POINTS, packState } from "@clanmelee/sdk/internal";
import type { Seat } from "../seat.ts";
import { boardBytes, boardIn, type Board } from "./board.ts";
import type { MeleeLimits } from "./settings.ts";

export interface Muster {
  loaded: boolean;
  name: string | undefined;
  board: Board;
  size: number;
  spent: number;
}

const MUSTER_TURN = 0;

/** Rewrites the driver's roster from the engine's own facts, and returns what it costs. */
function certify({ states, living }: Board, clanId: number): number {
  let spent = 0;
  for (let slot = 0; slot < states.length; slot++) {
    const claimed = states[slot]!;
    const hitPoints = Math.max(1, Math.min(hitPointsOf(claimed), MAX_HIT_POINTS));
    states[slot] = packState(clanId, typeOf(claimed) === "healer", hitPoints, hitPoints);
    living[slot] = slot;
    spent += hitPoints;
  }
  return spent;
}

/** Loads a clan and has it make its members. A clan that forfeits has none. Only a check allows more than the budget. */
export function muster(
  seat: Seat,
  clanId: number,
  budget: number,
  limits: MeleeLimits,
  allowed: number = budget,
): Muster {
  seat.setCpuBudget(limits.musterCpuMs + (limits.musterCpuMicrosPerHitPoint * budget) / 1000);
  const reply = seat.call(MUSTER_TURN, "load", clanId);
  const name = typeof reply === "string" ? reply : undefined;
  const loaded = seat.fault === undefined;
  const claimed = seat.call(MUSTER_TURN, "muster", budget, limits.maxMembers ?? Infinity, allowed);
  const size = Math.max(1, Math.min(Number(claimed) | 0, allowed, limits.maxMembers ?? Infinity));
  const board = boardIn(seat.share(MUSTER_TURN, boardBytes(size)), size);
  const spent = certify(board, clanId);
  // The driver has checked this already, but it shares its isolate with the clan.
  if (spent > allowed) seat.forfeit(MUSTER_TURN, "cheat", `The members cost more than the budget of ${budget}.`);
  if (!seat.fault) return { loaded, name, board, size, spent };
  if (loaded) seat.explainFault(`The budget was ${budget} hit points.`);
  return { loaded, name, board, size: 0, spent: 0 };
}
