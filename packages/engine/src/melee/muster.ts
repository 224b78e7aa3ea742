import { typeOf, hitPointsOf, MAX_HIT_POINTS, packState } from "@clanmelee/sdk/internal";
import type { Seat } from "../seat.ts";
import { bufferBytes, viewBuffer, type SharedBuffer } from "./shared-buffer.ts";
import type { MeleeLimits } from "./settings.ts";

export interface Muster {
  loaded: boolean;
  name: string | undefined;
  buffer: SharedBuffer;
  size: number;
  spent: number;
}

const MUSTER_TURN = 0;

/** Rebuilds the untrusted states that the driver wrote from valid values, and returns what the members cost. */
function sanitizeStates({ states, living }: SharedBuffer, clanId: number): number {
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
  const buffer = viewBuffer(seat.share(MUSTER_TURN, bufferBytes(size)), size);
  const spent = sanitizeStates(buffer, clanId);
  // The driver has checked this already, but it shares its isolate with the clan.
  if (spent > allowed) seat.forfeit(MUSTER_TURN, "cheat", `The members cost more than the budget of ${budget}.`);
  if (!seat.fault) return { loaded, name, buffer, size, spent };
  if (loaded) seat.explainFault(`The budget was ${budget} hit points.`);
  return { loaded, name, buffer, size: 0, spent: 0 };
}
