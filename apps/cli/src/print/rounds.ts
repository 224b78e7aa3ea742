import {
  FAULT_LABELS,
  isLimitFault,
  leadersOf,
  type Explanation,
  type RoundRecord,
  type RoundResult,
} from "@clanmelee/engine";
import { absencesIn, formatLeaders, formatPlace, WHY_SAT_OUT } from "@clanmelee/messages";
import { formatTable } from "./table.ts";
import { formatCount, formatTier, indent, printable } from "./text.ts";

/** Lists, for each entrant and kind of fault, how many rounds it cost and the first of them. */
export function formatFaults(rounds: RoundResult[]): string {
  const faults = rounds.flatMap(({ round, faults }) => faults.map((fault) => ({ round, ...fault })));
  const groups = Map.groupBy(faults, ({ name, kind }) => `${name} ${FAULT_LABELS[kind]}`);
  const paragraphs = [...groups].map(([heading, alike]) => {
    const first = alike[0]!;
    // The message of a fault that puts a bot out from the start has its turn.
    const turn = isLimitFault(first) ? "" : `, turn ${first.turn}`;
    const when = `in ${alike.length} of ${rounds.length} rounds, first in round ${first.round}${turn}`;
    return `${heading} ${when}${formatPlace(first)}\n${indent(first.message ?? "")}`;
  });
  return printable(paragraphs.join("\n"));
}

export function formatAbsences(rounds: RoundResult[]): string {
  const { absences, neededMb } = absencesIn(rounds);
  if (absences.length === 0) return "";
  const remedy = `${WHY_SAT_OUT}\nGive --memory ${neededMb}, on a machine that has it, to let everyone play.`;
  return printable([...absences.map(({ name, text }) => `${name} ${text}`), indent(remedy)].join("\n"));
}

export function formatHeading(record: RoundRecord, names: string[]): string {
  const leaders = leadersOf(record).map((entrant) => names[entrant]!);
  return `Round ${record.round} (${formatTier(record.tier)}): ${formatLeaders(leaders) ?? "nobody"} won`;
}

export function formatExplanation(record: RoundRecord, { columns, rows }: Explanation, names: string[]): string {
  const cells = rows.map((row, entrant) => {
    const fault = record.faults.find((found) => found.entrant === entrant);
    const fate = fault ? FAULT_LABELS[fault.kind] : record.satOut?.entrants.includes(entrant) && "sat out";
    const figures = Object.keys(columns).map((key) => (typeof row[key] === "number" ? formatCount(row[key]) : "·"));
    return [String(record.places[entrant]), names[entrant] + (fate ? ` (${fate})` : ""), ...figures];
  });
  const byPlace = cells.sort(([a], [b]) => Number(a) - Number(b));
  return `${formatHeading(record, names)}\n${formatTable(["Place", "Name", ...Object.values(columns)], byPlace, 1)}`;
}
