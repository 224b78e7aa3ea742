import type { TournamentView } from "@clanmelee/client";
import type { ReactNode } from "react";
import { useAccount } from "../api/reads.ts";
import { highScoreClient } from "./high-score-client.ts";
import { viewsOf } from "./index.ts";
import { fetchPractice, liveClient } from "./live-client.ts";

export default function PlayTab({ tournament }: { tournament: TournamentView }): ReactNode {
  const { Play } = viewsOf(tournament.game);
  const account = useAccount()!;
  return (
    Play && (
      <Play
        settings={tournament.settings}
        live={liveClient(tournament.id, account.id)}
        fetchPractice={() => fetchPractice(tournament.game)}
        highScores={highScoreClient(tournament.game, account.id)}
      />
    )
  );
}
