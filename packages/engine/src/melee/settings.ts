import * as z from "zod";
import { bonusSetting, cpuSetting, memorySetting, repeatSetting } from "../settings.ts";

const MAX_BASE_BUDGET = 50_000_000;

const limits = z.strictObject({
  musterCpuMs: cpuSetting.default(500).meta({ title: "CPU to muster" }),
  musterCpuMicrosPerHitPoint: z.number().min(0).max(1000).default(1).meta({ title: "More CPU to muster" }),
  decideCpuMs: cpuSetting.default(500).meta({ title: "CPU to decide" }),
  decideCpuMicrosPerDecision: z.number().min(0).max(100_000).default(5).meta({ title: "More CPU to decide" }),
  /** This caps the CPU time that decisions can add. */
  decideCpuMicrosPerHitPoint: z.number().min(0).max(100_000).default(2).meta({ title: "Most that decisions add" }),
  memoryMb: memorySetting(),
  memoryBytesPerHitPoint: z.number().min(0).max(4096).default(256).meta({ title: "More memory" }),
  maxMembers: z.int().min(1).nullable().default(null).meta({ title: "Most members" }),
});

export const meleeSettings = z.strictObject({
  /** The base budgets. */
  hitPoints: z
    .array(z.int().min(1).max(MAX_BASE_BUDGET))
    .min(1)
    .max(20)
    .default([100, 1000, 10_000, 100_000, 1_000_000, 10_000_000])
    .meta({ title: "Tiers" }),
  /** The number of rounds at each base budget. */
  repeat: repeatSetting.default(5).meta({ title: "Rounds in each tier" }),
  bonus: bonusSetting,
  limits: limits.prefault({}),
});

export type MeleeSettings = z.infer<typeof meleeSettings>;
export type MeleeLimits = MeleeSettings["limits"];
