import type { TournamentView } from "@clanmelee/client";
import { SavedStateOwner } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { useAccount, useIsStaff } from "../api/reads.ts";
import { highScoreClient } from "./high-score-client.ts";
import { viewsOf } from "./index.ts";
import { fetchPractice, liveClient } from "./live-client.ts";

export default function PlayTab({ tournament }: { tournament: TournamentView }): ReactNode {
  const { Play } = viewsOf(tournament.game);
  const account = useAccount()!;
  const isStaff = useIsStaff(tournament.courseId);
  return (
    Play && (
      <SavedStateOwner key={account.id} value={account.id}>
        <Play
          settings={tournament.settings}
          live={liveClient(tournament.id, account.id, isStaff)}
          fetchPractice={() => fetchPractice(tournament.game)}
          highScores={highScoreClient(tournament.game, account.id)}
        />
      </SavedStateOwner>
    )
  );
}
