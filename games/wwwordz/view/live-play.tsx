import { counted } from "@clanmelee/engine/wording";
import { Table } from "@clanmelee/sdk/wwwordz";
import { Card, type LiveClient } from "@clanmelee/view-kit";
import { Ranking, StageBar, useLiveRound } from "@clanmelee/view-kit/live";
import { useMemo, type ReactNode } from "react";
import { Link } from "wouter";
import { mergeWords } from "../src/rules/scoring.ts";
import { Board, CoveredBoard } from "./board.tsx";
import { Finder } from "./finder.tsx";
import { HowToPlay } from "./how-to-play.tsx";
import { Review } from "./review.tsx";
import { WordChips } from "./word-chips.tsx";

export function LivePlay({ client }: { client: LiveClient }): ReactNode {
  const round = useLiveRound<string, string[], string[]>(client, mergeWords);
  const { stage, puzzle, result, hasJoined, answer: words = [] } = round;
  const table = useMemo(() => puzzle && new Table(puzzle), [puzzle]);

  function board(): ReactNode {
    if (!table) return <CoveredBoard />;
    if (stage !== "play" || !hasJoined) return <Board table={table} />;
    return <Finder table={table} words={words} onFind={(word) => round.addAnswer([word])} />;
  }

  return (
    <>
      <StageBar round={round} />
      {result ? (
        <div className="columns narrow-first">
          <Ranking round={result.round} ranking={result.ranking} />
          <Review puzzle={result.puzzle} solution={result.solution} answer={result.answer} given={result.given} />
        </div>
      ) : (
        <div className="columns narrow-first">
          {board()}
          {words.length > 0 ? (
            <Card title="Your words" aside={`${counted(words.length, "word")}, to be checked when time is up`}>
              <WordChips words={words} />
            </Card>
          ) : (
            <HowToPlay>
              A wrong word costs you nothing. You can also <Link href="/play/wwwordz">practise alone</Link>.
            </HowToPlay>
          )}
        </div>
      )}
    </>
  );
}
