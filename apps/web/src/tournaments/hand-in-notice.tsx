import type { TournamentView } from "@clanmelee/client";
import { describeHandIn } from "@clanmelee/messages";
import type { ReactNode } from "react";

export function HandInNotice({ tournament }: { tournament: TournamentView }): ReactNode {
  const text = describeHandIn(tournament);
  return text && <p className="notice">{text}</p>;
}
