import { isDeepStrictEqual } from "node:util";
import {
  FAULT_LABELS,
  isLimitFault,
  lineUp,
  NO_NAME,
  rankEntrants,
  type EvaluationExport,
  type ExportedEntrant,
  type ExportedRound,
  type Replay,
  type RoundRecord,
} from "@clanmelee/engine";
import { counted } from "../print/text.ts";

export type Verdict = "confirmed" | "refuted" | "undecided";

export interface Finding {
  verdict: Verdict;
  /** Why it is not confirmed, or what was taken as given. */
  reason?: string;
}

const OUTCOME_PARTS = ["winner", "wins", "scores", "places", "facts"] as const;
const MAX_QUOTED = 80;

const quoted = (value: unknown): string => {
  const text = JSON.stringify(value ?? null);
  return text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
};

/** Normalises a value as JSON would, which has no -0 and no undefined. */
const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));

const differ = (a: unknown, b: unknown): boolean => !isDeepStrictEqual(plain(a), plain(b));

function differenceOf(claimed: Record<string, unknown>, found: Record<string, unknown>): string | undefined {
  const part = Object.keys({ ...found, ...claimed }).find((key) => differ(claimed[key], found[key]));
  return part && `For ${part}, the export has ${quoted(claimed[part])} and the replay ${quoted(found[part])}.`;
}

export const knownFaultsIn = ({ faults }: ExportedRound): Replay["knownFaults"] =>
  faults.flatMap(({ call, ...fault }) => (call === undefined ? [] : { ...fault, call }));

export function judgeRound(recorded: ExportedRound, replayed: RoundRecord, names: string[]): Finding {
  const given = knownFaultsIn(recorded);
  const local = replayed.faults.find(
    (fault) =>
      isLimitFault(fault) && !given.some(({ entrant, call }) => entrant === fault.entrant && call === fault.call),
  );
  if (local) {
    const remedy = local.kind === "timeout" ? "Try a higher --slack." : "Try again, or on another machine.";
    const reason = `${names[local.entrant]} ${FAULT_LABELS[local.kind]} here, where it did not on the server. ${remedy}`;
    return { verdict: "undecided", reason };
  }
  const partsOf = (round: ExportedRound): Record<string, unknown> => ({
    ...Object.fromEntries(OUTCOME_PARTS.map((part) => [part, round[part]])),
    winner: round.winner === null ? null : (names[round.winner] ?? round.winner),
    faults: round.faults.map(({ entrant, kind, turn }) => `${names[entrant]}: ${kind} in turn ${turn}`),
  });
  const reason = differenceOf(partsOf(recorded), partsOf(replayed));
  return reason ? { verdict: "refuted", reason } : { verdict: "confirmed" };
}

/** The order of the entrants decides as much as the seed does, so it must be the one that the rules give. */
export function judgeLineUp({ entrants }: EvaluationExport): Finding {
  const linedUp = (some: ExportedEntrant[]): { name: string; position: number }[] =>
    lineUp(some.map(({ ownName, sourceHash }, position) => ({ name: ownName, sourceHash, position })));
  if (linedUp(entrants).every(({ name, position }, place) => position === place && name === entrants[place]!.name)) {
    return { verdict: "confirmed" };
  }
  // Version 0.1 lined a bot without a name up by its file's name, which no export holds any more.
  const named = entrants.filter(({ ownName }) => ownName !== NO_NAME);
  return named.length < entrants.length && linedUp(named).every(({ position }, place) => position === place)
    ? { verdict: "confirmed", reason: "The places of bots without a name are taken as given." }
    : { verdict: "refuted", reason: "It is not in the order of names and hashes." };
}

/** Call this only if all the replays agree with the export. */
export function judgeStandings(
  { entrants, standings }: EvaluationExport,
  replays: RoundRecord[],
  bonus: number[],
): Finding {
  const contenders = entrants.map(({ name, upload }) => ({ name, opponent: upload === null }));
  const opponents = new Set(contenders.filter(({ opponent }) => opponent).map(({ name }) => name));
  const found = rankEntrants(contenders, replays, bonus);
  if (standings.length !== found.length) {
    return { verdict: "refuted", reason: `They have ${counted(standings.length, "row")}, not ${found.length}.` };
  }
  for (const [place, row] of found.entries()) {
    const reason = differenceOf(
      { opponent: false, ...standings[place] },
      { ...row, opponent: opponents.has(row.name) },
    );
    if (reason) return { verdict: "refuted", reason: `In row ${place + 1}: ${reason}` };
  }
  return { verdict: "confirmed" };
}
