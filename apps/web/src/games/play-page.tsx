import { SavedStateOwner } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Link, Redirect } from "wouter";
import { useAccount, useGame } from "../api/reads.ts";
import { Heading } from "../ui/heading.tsx";
import { highScoreClient } from "./high-score-client.ts";
import { viewsOf } from "./index.ts";
import { fetchPractice } from "./live-client.ts";

/** A game on its own, outside any tournament. */
export default function PlayPage({ game }: { game: string }): ReactNode {
  const { Play } = viewsOf(game);
  const { title, settings } = useGame(game);
  const account = useAccount();
  if (!Play) return <Redirect href={`/rules/${game}`} replace />;
  return (
    <SavedStateOwner key={account?.id} value={account?.id}>
      <Heading title={title}>
        <Link className="button" href={`/rules/${game}`}>
          Rules
        </Link>
      </Heading>
      <Play
        key={game}
        settings={settings}
        fetchPractice={() => fetchPractice(game)}
        highScores={account ? highScoreClient(game, account.id) : undefined}
      />
    </SavedStateOwner>
  );
}
