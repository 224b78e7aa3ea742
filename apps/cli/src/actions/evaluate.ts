import {
  buildResult,
  drawSeed,
  leadersOf,
  lineUp,
  type EvaluationResult,
  type Game,
  type PlayedEvaluation,
  type RoundRecord,
} from "@clanmelee/engine";
import { candidateAt, exampleFoldersOf } from "@clanmelee/runner";
import type { ReportData } from "@clanmelee/web/report-data";
import type { RulesFlags, RunnerFlags } from "../options.ts";
import { playWithProgress, withRunner } from "../play.ts";
import { writeHtmlReport } from "../print/html-report.ts";
import { formatAbsences, formatExplanation, formatFaults, formatHeading } from "../print/rounds.ts";
import { formatStandings } from "../print/standings.ts";
import { printable } from "../print/text.ts";
import { assertEntrantCount, rulesFrom } from "../rules.ts";

export interface EvaluateFlags extends RulesFlags, RunnerFlags {
  examples?: boolean;
  seed?: string;
  explain?: boolean;
  trace?: number;
  report?: string;
  json?: boolean;
}

interface Evaluation {
  game: Game;
  names: string[];
  records: RoundRecord[];
  result: EvaluationResult;
  played: PlayedEvaluation;
}

function asJson({ game, names, records, result }: Evaluation, flags: EvaluateFlags): string {
  const rounds = records.map((record, index) => ({
    ...result.rounds[index],
    ...(flags.explain && {
      accounts: game.explain(record).rows.map((row, entrant) => ({ name: names[entrant], ...row })),
    }),
    ...(flags.trace === record.round && { trace: game.narrate(record, names) }),
  }));
  return JSON.stringify({ ...result, rounds }, undefined, 2);
}

function asText({ game, names, records, result }: Evaluation, flags: EvaluateFlags): string {
  const traced = records.find((record) => record.round === flags.trace);
  const drawn = records.filter((record) => leadersOf(record).length === 0).length;
  const sections = [
    traced && [formatHeading(traced, names), ...game.narrate(traced, names)].join("\n"),
    ...(flags.explain ? records.map((record) => formatExplanation(record, game.explain(record), names)) : []),
    formatFaults(result.rounds),
    formatAbsences(result.rounds),
    formatStandings(result.standings),
    `${drawn > 0 ? `${drawn} of ${records.length} rounds had no winner. ` : ""}Seed: ${printable(result.seed)}`,
  ];
  return sections.filter(Boolean).join("\n\n");
}

/** It is made to be passed around, so it has no console output and no fault's message. */
function asReport({ game, names, records, played }: Evaluation): ReportData {
  const publicResult = buildResult(played, () => false);
  return {
    ...publicResult,
    game: game.id,
    rulesVersion: game.rulesVersion,
    title: game.title,
    noun: game.noun,
    entrants: names.map((name) => ({ name })),
    plan: records.map(({ round, tier }) => ({ round, tier })),
    rounds: publicResult.rounds.map((round, index) => ({
      ...round,
      places: records[index]!.places,
      details: records[index]!.details,
      logs: [],
    })),
  };
}

export async function evaluate(given: string[], flags: EvaluateFlags): Promise<void> {
  const candidates = given.map(candidateAt);
  const { game, settings } = await rulesFrom(flags, candidates);
  const locations = flags.examples ? [...candidates, ...(await exampleFoldersOf(game))] : candidates;
  assertEntrantCount(game, locations.length, "Name each one's folder, file or archive, or add --examples.");
  const seed = flags.seed ?? drawSeed();
  const plans = game.planRounds(seed, settings).map((plan) => ({ ...plan, traced: plan.round === flags.trace }));
  if ((flags.trace ?? 0) > plans.length)
    throw new Error(`There is no round ${flags.trace} to trace. Choose 1 to ${plans.length}.`);

  const evaluation = await withRunner(flags, async (runner): Promise<Evaluation> => {
    const entrants = lineUp(await runner.load(game, settings, locations));
    const records = await playWithProgress(
      runner,
      plans.map((plan) => ({ game, settings, plan, entrants })),
    );
    const played = { seed, bonus: settings.bonus, entrants, records };
    const names = entrants.map((entrant) => entrant.name);
    return { game, names, records, played, result: buildResult(played, () => true) };
  });
  console.log(flags.json ? asJson(evaluation, flags) : asText(evaluation, flags));
  if (flags.report !== undefined) await writeHtmlReport(flags.report, asReport(evaluation));
}
