import { correctnessMark, type CheckReport, type Entrant, type Problem, type SourceLocation } from "@clanmelee/engine";
import { locateOffset } from "@clanmelee/sandbox";
import { typeCheck, type SourcePackage } from "@clanmelee/sandbox/package";
import { readSdkDeclarations } from "../built-files.ts";
import type { Candidate } from "../candidates.ts";
import type { Pool } from "../pool.ts";
import { prepare, type Rules } from "../prepare.ts";
import { exercise } from "./exercise.ts";
import { forecastFaults } from "./forecast.ts";
import { problemsFrom } from "./problems.ts";

export interface CheckResult {
  report: CheckReport;
  /** Null if the package cannot be loaded or forfeits every trial. */
  entrant: Entrant | null;
  /** Undefined if the package cannot be read. */
  source: SourcePackage | undefined;
}

export async function check(
  pool: Pool,
  rules: Rules,
  candidate: Candidate,
  signal?: AbortSignal,
): Promise<CheckResult> {
  const { game } = rules;
  const { entrant, source, loadFault, output } = await prepare(pool, rules, candidate, signal);
  const { program } = entrant;
  const [typeErrors, steps] = await Promise.all([
    source && "code" in program ? readSdkDeclarations().then((sdk) => typeCheck(source, sdk)) : [],
    loadFault ? [] : exercise(pool, rules, entrant, signal),
  ]);

  const locate = (offset?: number): SourceLocation | undefined =>
    "code" in program ? locateOffset(program, offset) : undefined;
  const results = steps.flatMap(({ method, plan, result }) => (result ? [{ method, plan, ...result }] : []));
  const incidents = loadFault
    ? [{ plan: game.planIntroduction(rules.settings), fault: loadFault }]
    : results.flatMap(({ plan, fault }) => (fault ? [{ plan, fault }] : []));
  const inspections = results.filter((result) => result.method === "inspect").map((result) => result.value);
  const { findings, kinds } = game.examiner.review(inspections, "code" in program ? program.code : "");
  const problems: Problem[] = [
    ...problemsFrom({ game, program, isLoaded: !loadFault, inspections }, incidents),
    ...typeErrors,
    ...findings.map(({ offset, ...finding }) => ({
      ...finding,
      ...locate(offset),
    })),
  ];
  const rounds = forecastFaults(steps);
  const talkative = results.filter((result) => result.output !== "");
  return {
    source,
    entrant: results.some(({ method, fault }) => method === "play" && !fault) ? entrant : null,
    report: {
      ok: problems.every((problem) => problem.severity !== "error"),
      problems,
      mark: correctnessMark({ loads: !loadFault, hasTypeErrors: typeErrors.length > 0, rounds }),
      kinds: kinds.map(({ description, offset }) => {
        const place = locate(offset);
        return place ? `${description} (${place.file}:${place.line})` : description;
      }),
      output: (talkative.find((result) => result.fault) ?? talkative[0])?.output ?? output,
    },
  };
}
