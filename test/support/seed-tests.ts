import { relative } from "node:path";
import * as fc from "fast-check";
import { beforeEach, expect } from "vitest";
import { fixSeeds } from "./fixed-seeds.ts";

// A fixed seed keeps CI repeatable. Set TEST_SEED to explore other cases.
const seed = Number(process.env.TEST_SEED ?? 1);
fc.configureGlobal({ seed });

// Each test has a sequence of its own, so it draws the same alone as after the others.
const file = relative(import.meta.dirname, expect.getState().testPath!);
fixSeeds(`${seed} ${file}`);
beforeEach(({ task }) => fixSeeds(`${seed} ${file} ${task.fullTestName}`));
