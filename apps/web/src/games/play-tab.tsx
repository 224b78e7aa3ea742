import type { TournamentView } from "@clanmelee/api";
import type { ReactNode } from "react";
import { viewsOf } from "./index.ts";

export default function PlayTab({ tournament }: { tournament: TournamentView }): ReactNode {
  const { Play } = viewsOf(tournament.game);
  return Play && <Play settings={tournament.settings} />;
}
