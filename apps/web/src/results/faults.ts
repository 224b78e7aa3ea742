import type { ReportedFault } from "@clanmelee/engine";
import { isLimitFault, labelOf } from "@clanmelee/engine/wording";
import { formatPlace } from "@clanmelee/messages";

export function describeFault(fault: Omit<ReportedFault, "name">): string {
  const what = labelOf(fault.kind);
  if (fault.turn > 0) return `${what} in turn ${fault.turn}${formatPlace(fault)}`;
  if (isLimitFault(fault)) return `${what}${formatPlace(fault)}, and was out from the start`;
  return `${what} before the first turn${formatPlace(fault)}`;
}
