import { sumOf } from "@clanmelee/engine";
import type { Evaluation, PlannedRound } from "@clanmelee/store";
import type * as z from "zod";
import type { progress } from "./schemas.ts";

const costOf = (rounds: PlannedRound[]): number => sumOf(rounds, ({ cost }) => cost);

export function progressOf(
  { status, startedAt }: Pick<Evaluation, "status" | "startedAt">,
  plan: PlannedRound[],
  played: readonly { round: number }[],
  now: number,
): z.output<typeof progress> {
  const numbers = new Set(played.map(({ round }) => round));
  const fraction = costOf(plan.filter(({ round }) => numbers.has(round))) / costOf(plan);
  if (status !== "running" || !startedAt || fraction === 0) return { fraction, secondsLeft: null };
  // The worker's clock may be ahead of this one.
  const seconds = Math.max(0, now - startedAt.getTime()) / 1000;
  return { fraction, secondsLeft: Math.ceil(seconds / fraction - seconds) };
}
