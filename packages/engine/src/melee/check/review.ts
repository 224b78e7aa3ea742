import { MAX_HIT_POINTS, STATE_PROPERTIES } from "@clanmelee/sdk/internal";
import type { Finding, Kind } from "../../examiner.ts";
import { formatCount } from "../../wording.ts";
import { FACTORY_METHOD, findMemberSpread, offsetOf } from "./diagnose.ts";
import type { Survey, SurveyedKind } from "./survey.ts";

export interface Inspection {
  budget: number;
  spent: number;
  /** Missing when the clan forfeited. */
  survey?: Survey | undefined;
}

const REQUIRED_KINDS_OF_EACH_TYPE = 2;
const UNDERSPENT_SHARE = 0.75;
const MEMBER_SPREAD =
  "Spreading a member, as in { ...other }, copies none of its type, clanId, hitPoints or maxHitPoints. " +
  "Name the ones that you need, or keep `other` itself, which never changes.";

function distinctKinds(surveys: Survey[]): SurveyedKind[][] {
  const byCode = Map.groupBy(
    surveys.flatMap((survey) => survey.kinds).sort((a, b) => b.type.localeCompare(a.type)),
    ({ type, memberClass, deciderClass, code }) => JSON.stringify([type, memberClass, deciderClass, code]),
  );
  return [...byCode.values()].map((alike) => {
    const steady = new Map(alike.filter((kind) => kind.answers !== null).map((kind) => [kind.answers, kind]));
    return steady.size > 0 ? [...steady.values()] : [...new Map(alike.map((kind) => [kind.fields, kind])).values()];
  });
}

function describeKinds(variants: SurveyedKind[], code: string): Kind {
  const { type, memberClass, deciderClass, excerpt } = variants[0]!;
  const decider = deciderClass === "Object" ? "" : ` with ${deciderClass}`;
  const several = variants.length > 1 ? `, in ${variants.length} variants` : "";
  return { description: `${type}: ${memberClass}${decider}${several}`, offset: code.indexOf(excerpt) };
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

function spendingWarnings(inspections: Inspection[]): [kind: string, message: string][] {
  const capped = inspections.find(({ survey }) => survey?.overLimit);
  const empty = inspections.find(({ survey }) => survey?.withoutHitPoints);
  const thrifty = inspections.find(({ budget, spent }) => spent > 0 && spent < UNDERSPENT_SHARE * budget);
  const at = ({ budget }: Inspection): string => `With a budget of ${formatCount(budget)}, the clan`;
  const warnings: [string, string | undefined][] = [
    [
      "over-limit",
      capped &&
        `${at(capped)} makes ${formatCount(capped.survey!.overLimit)} of its members larger than ${formatCount(MAX_HIT_POINTS)} hit points. ` +
          `Each is held at ${formatCount(MAX_HIT_POINTS)} and costs that. Make more members instead of larger ones.`,
    ],
    [
      "no-hit-points",
      empty &&
        `${at(empty)} makes ${formatCount(empty.survey!.withoutHitPoints)} of its members with 0 hit points, which never take the field. ` +
          "Make a member only while at least 1 hit point is left for it.",
    ],
    [
      "underspent",
      thrifty &&
        `${at(thrifty)} spends only ${formatCount(thrifty.spent)} hit points. ` +
          "The rest is lost, so keep making members until the budget is used.",
    ],
  ];
  return warnings.filter((warning): warning is [string, string] => warning[1] !== undefined);
}

/** Deciders and clans may have fields of these names too, so only the bodies of classes that extend another count. */
function fieldOffset(code: string, field: string): number | undefined {
  const inSubclass = String.raw`^( *)\S.*\bclass\b.*\bextends\b.*\{\n(?:\1  .*\n)*?\1  (?=${field}(?:;| =))`;
  const match = new RegExp(inSubclass, "m").exec(code);
  return match ? match.index + match[0].length : undefined;
}

export function review(inspections: Inspection[], code: string): { findings: Finding[]; kinds: Kind[] } {
  const surveys = inspections.flatMap(({ survey }) => survey ?? []);
  const kinds = distinctKinds(surveys);
  const warn = (kind: string, message: string, offset = offsetOf(code, FACTORY_METHOD)): Finding => ({
    kind,
    severity: "warning",
    message,
    offset,
  });
  const stale = STATE_PROPERTIES.filter((field) => surveys.some((survey) => survey.staleFields.includes(field)));
  const spread = findMemberSpread(code);
  return {
    kinds: kinds.map((variants) => describeKinds(variants, code)),
    findings: [
      ...(surveys.length > 0 ? missingKinds(kinds.flat()) : []).map((message) => warn("kinds", message)),
      ...spendingWarnings(inspections).map(([kind, message]) => warn(kind, message)),
      ...(spread === undefined ? [] : [warn("member-spread", MEMBER_SPREAD, spread)]),
      ...stale.map((field) =>
        warn(
          "stale-field",
          `A member's class declares ${field} again. The melee does not update that field, so it goes stale. ` +
            `Remove the declaration: ClanMember has ${field} already.`,
          fieldOffset(code, field),
        ),
      ),
    ],
  };
}
