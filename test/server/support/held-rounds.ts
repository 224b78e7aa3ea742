import { once } from "node:events";
import type { RoundRequest, Runner } from "@clanmelee/runner";
import { vi } from "vitest";

/** Plays the rounds of the larger budget in `SMALL`, and holds the others until they are aborted. */
export const playHalf = (runner: Runner) =>
  vi.fn(async (request: RoundRequest, signal?: AbortSignal) => {
    if (request.plan.tier === "100" && !signal!.aborted) await once(signal!, "abort");
    return runner.playRound(request, signal);
  });
