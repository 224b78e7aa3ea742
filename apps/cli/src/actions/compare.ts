import { resolve } from "node:path";
import { compareVersions, drawSeed, FAULT_LABELS, lineUp, type RoundRecord } from "@clanmelee/engine";
import { candidateAt } from "@clanmelee/runner";
import type { RulesFlags, RunnerFlags } from "../options.ts";
import { CLANMELEE } from "../own-name.ts";
import { playWithProgress, withRunner } from "../play.ts";
import { formatComparison } from "../print/comparison.ts";
import { assertEntrantCount, rulesFrom } from "../rules.ts";

export interface CompareFlags extends RulesFlags, RunnerFlags {
  against: string[];
  seed?: string;
  json?: boolean;
}

const DEFAULTS = { repeat: 30 };

function warnOfForfeits(location: string, records: RoundRecord[]): void {
  const faults = records.flatMap((record) => record.faults.filter((fault) => fault.entrant === 0));
  if (!faults[0]) return;
  console.error(
    `${location} ${FAULT_LABELS[faults[0].kind]}, and forfeited ${faults.length} of ${records.length} rounds. ` +
      `Run \`${CLANMELEE} check\` on it.`,
  );
}

export async function compare(before: string, after: string, flags: CompareFlags): Promise<void> {
  // `--against clans/*` may well name the two versions too.
  const against = flags.against.filter(
    (location) => ![before, after].some((own) => resolve(own) === resolve(location)),
  );
  const candidates = [before, after, ...against].map(candidateAt);
  const { game, settings } = await rulesFrom(flags, candidates, DEFAULTS);
  assertEntrantCount(game, against.length + 1, "Give --against an opponent other than the two versions.");
  const seed = flags.seed ?? drawSeed();
  const plans = game.planRounds(seed, settings);

  const records = await withRunner(flags, async (runner) => {
    const loaded = await runner.load(game, settings, candidates);
    const opponents = lineUp(loaded.slice(2));
    const lineUps = loaded.slice(0, 2).map((version) => [version, ...opponents]);
    // A version that sat out would seem to have lost.
    return playWithProgress(
      runner,
      lineUps.flatMap((entrants) => plans.map((plan) => ({ game, settings, plan, entrants, needsEveryone: true }))),
    );
  });
  const [oldRounds, newRounds] = [records.slice(0, plans.length), records.slice(plans.length)];
  warnOfForfeits(before, oldRounds);
  warnOfForfeits(after, newRounds);
  const comparison = compareVersions(oldRounds, newRounds);
  console.log(flags.json ? JSON.stringify({ seed, ...comparison }, undefined, 2) : formatComparison(comparison, seed));
}
