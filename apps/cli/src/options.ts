import { MEGABYTE } from "@clanmelee/engine/units";
import type { RunnerOptions } from "@clanmelee/runner";
import { InvalidArgumentError, type Command } from "commander";

export interface RunnerFlags {
  jobs?: number;
  memory?: number;
}

export interface RulesFlags {
  game?: string;
  settings?: string;
  hitPoints?: number[];
  repeat?: number;
}

export const DEFAULT_GAME = "melee";
const MAX_JOBS = 1024;

export function parseCount(text: string): number {
  if (/^[1-9]\d{0,14}$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 1, without separators between the thousands.");
}

function parseJobs(text: string): number {
  if (parseCount(text) <= MAX_JOBS) return parseCount(text);
  throw new InvalidArgumentError(`Give at most ${MAX_JOBS}. More than one for each core gains nothing.`);
}

export function addRunnerOptions(command: Command): Command {
  return command
    .option("--jobs <n>", "rounds at once (default: one for each core)", parseJobs)
    .option("--memory <MB>", "memory for all rounds together (default: 3/4 of the machine's)", parseCount);
}

export function runnerOptionsFrom({ jobs, memory }: RunnerFlags): RunnerOptions {
  return { jobs, memoryBytes: memory === undefined ? undefined : memory * MEGABYTE };
}

export function addRulesOptions(command: Command): Command {
  return command
    .option("--game <id>", "the game (default: the one whose SDK the code imports)")
    .option("--hit-points <list>", "Clan Melee's base budgets, such as 100,1000", (list) =>
      list.split(",").map(parseCount),
    )
    .option("--settings <file>", "a JSON file of the game's settings, such as limits and bonus");
}
