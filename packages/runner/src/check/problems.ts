import { locateOffset, offsetsFrom } from "@clanmelee/compiler/source-map";
import {
  isLimitFault,
  type Bundle,
  type Fault,
  type Game,
  type Problem,
  type Program,
  type RoundPlan,
} from "@clanmelee/engine";
import { formatPlace } from "@clanmelee/messages";

export interface Incident {
  plan: RoundPlan;
  fault: Fault;
}

/** What the check has learnt of the bot, apart from its faults. */
export interface Subject {
  game: Game;
  program: Program;
  isLoaded: boolean;
  inspections: unknown[];
}

const MAX_SUSPECTS = 5;

function listSuspects(bundle: Bundle, offsets: number[]): string | undefined {
  const places = offsets.slice(0, MAX_SUSPECTS).flatMap((offset) => locateOffset(bundle, offset) ?? []);
  return places.length > 0 ? `Look${[...new Set(places.map(formatPlace))].join(" and")}.` : undefined;
}

function toProblem({ game, program, isLoaded, inspections }: Subject, { plan, fault }: Incident): Problem {
  const { kind, message, file, line } = fault;
  const problem: Problem = { kind, severity: "error", message, ...(file === undefined ? {} : { file, line }) };
  if ("problem" in program) return program.problem;
  if (kind === "compile") return problem;
  const evidence = { code: program.code, faultOffsets: offsetsFrom(program, fault), isLoaded, inspections };
  const { advice, offset, suspects = [] } = game.examiner.diagnose(fault, plan, evidence);
  const sentences = [message, advice, listSuspects(program, suspects)].filter((sentence) => sentence !== undefined);
  return { ...problem, message: sentences.join(" "), ...locateOffset(program, offset) };
}

/** Returns a message's first words. Numbers, lists and objects are left out, since they differ from run to run. */
const firstWordsOf = (message: string): string[] | undefined =>
  message
    .replace(/[[{].*/s, "")
    .match(/\p{L}+/gu)
    ?.slice(0, 5);

/** Reports one problem for each mistake, with its smallest case and how often it occurred. */
export function problemsFrom(subject: Subject, incidents: Incident[]): Problem[] {
  const problems = incidents.map((incident) => toProblem(subject, incident));
  const byMistake = Map.groupBy(problems, ({ kind, file, line, message }) =>
    isLimitFault({ kind }) ? kind : JSON.stringify([kind, file, line, firstWordsOf(message)]),
  );
  return [...byMistake.values()].map(([first, ...repeats]) =>
    repeats.length === 0
      ? first!
      : { ...first!, message: `${first!.message} It happened in ${repeats.length + 1} of the check's runs.` },
  );
}
