import * as z from "zod";

const MAX_BASE_BUDGET = 50_000_000;

/** The sandbox needs about 50 ms to notice that a budget is spent. */
const MIN_CPU_MS = 150;

const limits = z.strictObject({
  musterCpuMs: z.number().min(MIN_CPU_MS).max(600_000).default(500),
  musterCpuMicrosPerHitPoint: z.number().min(0).max(1000).default(1),
  decideCpuMs: z.number().min(MIN_CPU_MS).max(600_000).default(500),
  decideCpuMicrosPerDecision: z.number().min(0).max(100_000).default(5),
  /** Caps what decisions earn. */
  decideCpuMicrosPerHitPoint: z.number().min(0).max(100_000).default(2),
  memoryMb: z.int().min(16).max(16_384).default(64),
  memoryBytesPerHitPoint: z.number().min(0).max(4096).default(256),
  maxMembers: z.int().min(1).nullable().default(null),
});

export const meleeSettings = z.strictObject({
  /** The base budgets. */
  hitPoints: z
    .array(z.int().min(1).max(MAX_BASE_BUDGET))
    .min(1)
    .max(20)
    .default([100, 1000, 10_000, 100_000, 1_000_000, 10_000_000]),
  /** Rounds at each base budget. */
  repeat: z.int().min(1).max(10_000).default(5),
  bonus: z.array(z.number().min(0).max(1000)).max(1000).default([3, 2, 1]),
  limits: limits.prefault({}),
});

export type MeleeSettings = z.infer<typeof meleeSettings>;
export type MeleeLimits = MeleeSettings["limits"];
