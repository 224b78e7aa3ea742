import { counted } from "@clanmelee/engine/wording";
import { Table } from "@clanmelee/sdk/wwwordz";
import { Card, Failure, type PlayProps } from "@clanmelee/view-kit";
import { useSuspenseQuery } from "@tanstack/react-query";
import { useMemo, useState, type ReactNode } from "react";
import type { Puzzle } from "../src/levels/generate.ts";
import { sumPoints } from "../src/rules/scoring.ts";
import { Finder } from "./finder.tsx";
import { HowToPlay } from "./how-to-play.tsx";
import { Review } from "./review.tsx";
import { WordChips } from "./word-chips.tsx";

function PracticeTable({ puzzle, solution, onNext }: Puzzle & { onNext: () => void }): ReactNode {
  const table = useMemo(() => new Table(puzzle), [puzzle]);
  const [words, setWords] = useState<string[]>([]);
  const [isRevealed, setRevealed] = useState(false);
  const next = <button onClick={onNext}>New table</button>;
  if (isRevealed) {
    return (
      <>
        <div className="row">{next}</div>
        <Review puzzle={puzzle} solution={solution} answer={words} />
      </>
    );
  }
  return (
    <div className="columns narrow-first">
      <Finder table={table} words={words} solution={solution} onFind={(word) => setWords([word, ...words])} />
      <div className="stack">
        <Card
          title="Your words"
          aside={`${words.length} of ${solution.length}, for ${counted(sumPoints(words), "point")}`}
        >
          {words.length > 0 && <WordChips words={words} found={words} />}
          <div className="row">
            <button onClick={() => setRevealed(true)}>Show the solution</button>
            {next}
          </div>
        </Card>
        <HowToPlay>
          This is practice, without a clock. To play live against your class, open your course's WWWordz tournament, and
          then its Play tab.
        </HowToPlay>
      </div>
    </div>
  );
}

export function Practice({ fetchPractice }: Pick<PlayProps, "fetchPractice">): ReactNode {
  const { data, error, refetch } = useSuspenseQuery({
    queryKey: ["wwwordz", "practice"],
    queryFn: () => fetchPractice() as Promise<Puzzle>,
    staleTime: "static",
    gcTime: 0,
  });
  return (
    <>
      <Failure error={error} />
      <PracticeTable key={data.puzzle} {...data} onNext={() => void refetch()} />
    </>
  );
}
