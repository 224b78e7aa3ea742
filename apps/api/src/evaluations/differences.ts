import { isDeepStrictEqual } from "node:util";
import { FAULT_LABELS, isLimitFault, type PlayedEvaluation, type RoundSummary } from "@clanmelee/engine";
import { readPlayed, type Database, type Evaluation } from "@clanmelee/store";

interface Difference {
  round: number;
  reasons: string[];
}

/** What became of an entrant, as far as the machine has a say in that. */
function describeLimits({ faults, satOut }: RoundSummary, entrant: number): string {
  if (satOut?.entrants.includes(entrant)) return "sat out for lack of memory";
  const fault = faults.find((one) => one.entrant === entrant);
  if (!isLimitFault(fault)) return "kept within its limits";
  return `${FAULT_LABELS[fault!.kind]}${fault!.turn > 0 ? ` and left in turn ${fault!.turn}` : ""}`;
}

const outcomeOf = ({ winner, wins, scores, places, facts, faults }: RoundSummary): unknown[] => [
  [winner, wins, scores, places, facts],
  faults.map(({ entrant, kind, turn }) => [entrant, kind, turn]),
];

/** Null unless it is a rerun. Whoever may see a rerun may see its original, which is published no later. */
export async function differencesFromOriginal(
  db: Database,
  { rerunOfId, rulesVersion }: Evaluation,
  { entrants, records }: PlayedEvaluation,
): Promise<Difference[] | null> {
  if (rerunOfId === null) return null;
  const original = await db.evaluation.findUniqueOrThrow({ where: { id: rerunOfId } });
  const earlier = new Map((await readPlayed(db, original)).records.map((record) => [record.round, record]));
  const otherCause =
    original.rulesVersion === rulesVersion
      ? "Nobody passed a limit in one run only. The depth at which the stack overflows can differ between machines too."
      : `The earlier run had version ${original.rulesVersion} of the rules, and this one has version ${rulesVersion}.`;

  function reasonsFor(before: RoundSummary, now: RoundSummary): string[] {
    const reasons = entrants.flatMap(({ name }, entrant) => {
      const [was, is] = [describeLimits(before, entrant), describeLimits(now, entrant)];
      return was === is ? [] : `${name} ${was} in the earlier run, and ${is} in this one.`;
    });
    return reasons.length > 0 || isDeepStrictEqual(outcomeOf(before), outcomeOf(now)) ? reasons : [otherCause];
  }

  return records
    .filter(({ round }) => earlier.has(round))
    .map((now) => ({ round: now.round, reasons: reasonsFor(earlier.get(now.round)!, now) }))
    .filter(({ reasons }) => reasons.length > 0)
    .sort((a, b) => a.round - b.round);
}
