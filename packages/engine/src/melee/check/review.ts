import { MAX_HIT_POINTS } from "@clanmelee/sdk/internal";
import type { Finding, Kind } from "../../examiner.ts";
import { formatCount } from "../../wording.ts";
import { behaviourWarnings } from "./behaviour.ts";
import { surveysIn, type Inspection, type Surveyed } from "./inspection.ts";
import { spreadWarnings, staleFieldWarnings } from "./source-warnings.ts";
import type { Survey, SurveyedKind } from "./survey.ts";
import { warning } from "./warning.ts";

const REQUIRED_KINDS_OF_EACH_TYPE = 2;
const UNDERSPENT_SHARE = 0.75;

function distinctKinds(surveys: Survey[]): SurveyedKind[][] {
  const byCode = Map.groupBy(
    surveys.flatMap((survey) => survey.kinds).sort((a, b) => b.type.localeCompare(a.type)),
    ({ type, memberClass, deciderClass, code }) => JSON.stringify([type, memberClass, deciderClass, code]),
  );
  return [...byCode.values()].map((alike) => {
    const deterministic = new Map(alike.filter((kind) => kind.answers !== null).map((kind) => [kind.answers, kind]));
    return deterministic.size > 0
      ? [...deterministic.values()]
      : [...new Map(alike.map((kind) => [kind.fields, kind])).values()];
  });
}

function describeKinds(variants: SurveyedKind[]): Kind {
  const { type, memberClass, deciderClass, offset } = variants[0]!;
  const decider = deciderClass === "Object" ? "" : ` with ${deciderClass}`;
  const several = variants.length > 1 ? `, in ${variants.length} variants` : "";
  return { description: `${type}: ${memberClass}${decider}${several}`, offset: offset ?? undefined };
}

function missingKinds(kinds: SurveyedKind[]): string[] {
  return (["warrior", "healer"] as const).flatMap((type) => {
    const found = kinds.filter((kind) => kind.type === type).length;
    if (found >= REQUIRED_KINDS_OF_EACH_TYPE) return [];
    return (
      `The requirement of two kinds of ${type} is unmet: the clan has ${found === 0 ? "none" : "one"}. ` +
      `Add a ${type} with another class or another strategy.`
    );
  });
}

function spendingWarnings(surveys: Surveyed[]): Finding[] {
  const warnOfFirst = (
    kind: string,
    shows: (survey: Surveyed) => boolean,
    say: (survey: Surveyed) => string,
  ): Finding[] => {
    const survey = surveys.find(shows);
    if (!survey) return [];
    return [warning(kind, `With a budget of ${formatCount(survey.budget)}, the clan ${say(survey)}`, survey.factory)];
  };
  const most = formatCount(MAX_HIT_POINTS);
  return [
    ...warnOfFirst(
      "over-limit",
      ({ overLimit }) => overLimit > 0,
      ({ overLimit }) =>
        `makes ${formatCount(overLimit)} of its members larger than ${most} hit points. ` +
        `Each is held at ${most} and costs that. Make more members instead of larger ones.`,
    ),
    ...warnOfFirst(
      "no-hit-points",
      ({ withoutHitPoints }) => withoutHitPoints > 0,
      ({ withoutHitPoints }) =>
        `makes ${formatCount(withoutHitPoints)} of its members with 0 hit points, which never take the field. ` +
        "A fraction is rounded down. Make a member only if it gets at least 1 hit point.",
    ),
    ...warnOfFirst(
      "underspent",
      ({ spent, spendable }) => spent < UNDERSPENT_SHARE * spendable,
      ({ spent, spendable, budget }) =>
        `spends only ${formatCount(spent)} hit points. The rest is lost, so ` +
        (spendable < budget
          ? "make as many members as are allowed, and make them larger."
          : "keep making members until the budget is used."),
    ),
  ];
}

export function review(inspections: Inspection[], code: string): { findings: Finding[]; kinds: Kind[] } {
  const surveys = surveysIn(inspections);
  const kinds = distinctKinds(surveys);
  const unmet = surveys.length > 0 ? missingKinds(kinds.flat()) : [];
  return {
    kinds: kinds.map(describeKinds),
    findings: [
      ...unmet.map((message) => warning("kinds", message, surveys[0]!.factory)),
      ...spendingWarnings(surveys),
      ...behaviourWarnings(inspections.flatMap(({ behaviour }) => behaviour ?? [])),
      ...spreadWarnings(surveys, code),
      ...staleFieldWarnings(surveys, code),
    ],
  };
}
