import type { ReportedFault } from "@clanmelee/engine";
import { formatPlace, labelOf } from "@clanmelee/engine/wording";

export function describeFault(fault: Omit<ReportedFault, "name">): string {
  const when = fault.turn === 0 ? "before the first turn" : `in turn ${fault.turn}`;
  return `${labelOf(fault.kind)} ${when}${formatPlace(fault)}`;
}
