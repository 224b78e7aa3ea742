// Settings that all games have in common.
import * as z from "zod";

/** A CPU budget is in milliseconds. The sandbox needs about 50 ms to notice that one is spent. */
export const cpuSetting = z.number().min(150).max(600_000);
/** A memory limit is in megabytes. */
export const memorySetting = (usual: number = 64): z.ZodDefault<z.ZodInt> =>
  z.int().min(16).max(16_384).default(usual).meta({ title: "Memory" });
export const repeatSetting = z.int().min(1).max(10_000);
export const bonusSetting = z.array(z.number().min(0).max(1000)).max(1000).default([3, 2, 1]).meta({ title: "Bonus" });
