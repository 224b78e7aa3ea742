import { typeCheck, type SourcePackage } from "@clanmelee/compiler";
import { locateOffset } from "@clanmelee/compiler/source-map";
import {
  correctnessMark,
  NO_NAME,
  type CheckReport,
  type Entrant,
  type Problem,
  type SourceLocation,
} from "@clanmelee/engine";
import { readSdkDeclarations } from "../built-files.ts";
import type { Candidate } from "../candidates.ts";
import type { Pool } from "../pool.ts";
import { prepare, type CheckOptions, type Rules } from "../prepare.ts";
import { runSteps } from "./steps.ts";
import { forecastFaults } from "./forecast.ts";
import { limitWarnings } from "./limit-warnings.ts";
import { problemsFrom } from "./problems.ts";

export interface CheckResult {
  report: CheckReport;
  /** This is null if the package cannot be loaded or forfeits every trial. */
  entrant: Entrant | null;
  /** This is undefined if the package cannot be read. */
  source: SourcePackage | undefined;
}

const NAMELESS: Problem = {
  kind: "no-name",
  severity: "warning",
  message: `Its name is blank or cannot be read, so a server lists it as "${NO_NAME}". Give it a name that everyone may see.`,
};

export async function check(
  pool: Pool,
  rules: Rules,
  candidate: Candidate,
  options: CheckOptions = {},
): Promise<CheckResult> {
  const { game } = rules;
  const { entrant, source, loadFault, output, warnings } = await prepare(pool, rules, candidate, options);
  const { program } = entrant;
  const [typeErrors, steps] = await Promise.all([
    source && "code" in program ? readSdkDeclarations().then((sdk) => typeCheck(source, sdk)) : [],
    loadFault ? [] : runSteps(pool, rules, entrant, options),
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
    ...warnings,
    ...findings.map(({ offset, ...finding }) => ({
      ...finding,
      ...locate(offset),
    })),
    ...(await limitWarnings(pool, rules, entrant, steps, options)),
    ...(entrant.isNameless ? [NAMELESS] : []),
  ];
  const rounds = forecastFaults(steps);
  const mayPlay = steps.some(
    ({ method, result, isTooLarge }) => method === "play" && (result ? !result.fault : isTooLarge),
  );
  const withOutput = results.filter((result) => result.output !== "");
  return {
    source,
    entrant: mayPlay ? entrant : null,
    report: {
      ok: problems.every((problem) => problem.severity !== "error"),
      problems,
      mark: correctnessMark({ loads: !loadFault, hasTypeErrors: typeErrors.length > 0, rounds }),
      kinds: kinds.map(({ description, offset }) => {
        const place = locate(offset);
        return place ? `${description} (${place.file}:${place.line})` : description;
      }),
      output: (withOutput.find((result) => result.fault) ?? withOutput[0])?.output ?? output,
    },
  };
}
