import type { EvaluationKind } from "../generated/enums.ts";

interface KindRules {
  /** Who sees its results besides staff. The owner is the participant whose submission it was started for. */
  audience: "course" | "owner" | "staff";
  /** It uses the final's seed, so its results and its seed are hidden until the final is published. */
  isSealed: boolean;
  /** Whom it gives a correctness mark. One that gives any is audited. */
  marks: "every entrant" | "its owner" | "nobody";
  /** It stops counting when the final is set aside. */
  dependsOnFinal: boolean;
  /** Whether it plays every round of its seed, as an export needs. */
  playsAllRounds: boolean;
  /** Why it cannot be rerun, or null if it can. */
  noRerun: string | null;
  /** Rounds with a lower number are played first. */
  priority: number;
}

/** What differs between the kinds. How each one starts is in its folder under apps/api/src/kinds. */
export const EVALUATION_KINDS: Record<EvaluationKind, KindRules> = {
  final: {
    audience: "course",
    isSealed: true,
    marks: "every entrant",
    dependsOnFinal: true,
    playsAllRounds: true,
    noRerun: null,
    priority: 1,
  },
  practice: {
    audience: "course",
    isSealed: false,
    marks: "nobody",
    dependsOnFinal: false,
    playsAllRounds: true,
    noRerun: null,
    priority: 2,
  },
  rehearsal: {
    audience: "staff",
    isSealed: false,
    marks: "nobody",
    dependsOnFinal: false,
    playsAllRounds: false,
    noRerun: "A rehearsal cannot be rerun. Start another.",
    priority: 2,
  },
  late: {
    audience: "owner",
    isSealed: true,
    marks: "its owner",
    dependsOnFinal: true,
    playsAllRounds: true,
    noRerun: null,
    priority: 3,
  },
  sparring: {
    audience: "owner",
    isSealed: false,
    marks: "nobody",
    dependsOnFinal: false,
    playsAllRounds: true,
    noRerun: "A sparring cannot be rerun. Its owner can start another.",
    priority: 4,
  },
  luck: {
    audience: "staff",
    isSealed: false,
    marks: "nobody",
    dependsOnFinal: true,
    playsAllRounds: true,
    noRerun: "A further seed cannot be rerun. Ask for more seeds instead.",
    priority: 5,
  },
};

/** A query's condition for the kinds whose rules pass the test. */
export function kindsWhere(test: (rules: KindRules) => boolean): { kind: { in: EvaluationKind[] } } {
  const kinds = Object.keys(EVALUATION_KINDS) as EvaluationKind[];
  return { kind: { in: kinds.filter((kind) => test(EVALUATION_KINDS[kind])) } };
}
