import { counted, formatCount } from "@clanmelee/engine/wording";
import { Table } from "@clanmelee/sdk/wwwordz";
import { Card } from "@clanmelee/view-kit";
import { memo, useState, type ReactNode } from "react";
import type { Puzzle } from "../src/levels/generate.ts";
import { judge, sumPoints } from "../src/rules/scoring.ts";
import { trace } from "../src/rules/trace.ts";
import { Board } from "./board.tsx";
import { WordChips } from "./word-chips.tsx";

interface Props extends Puzzle {
  /** The words that were scored. */
  answer: string[] | null;
  /** The words that were entered in this browser. */
  given?: string[];
}

/** A table's solution, beside what a person made of it. */
export const Review = memo(({ puzzle, solution, answer, given = [] }: Props): ReactNode => {
  const [chosen, setChosen] = useState(solution[0]!);
  const table = new Table(puzzle);
  const { right, wrong } = judge(solution, answer ?? []);
  const unsent = given.filter((word) => !answer?.includes(word));
  const [words, points] = [counted(solution.length, "word"), counted(sumPoints(solution), "point")];
  const yours = `You found ${right.length} of ${words}, for ${formatCount(sumPoints(right))} of ${points}`;
  return (
    <Card title="The solution" aside={answer ? yours : `${words}, worth ${points}`}>
      {unsent.length > 0 && (
        <p className="notice bad">These did not reach the server in time, and earned nothing: {unsent.join(", ")}</p>
      )}
      {wrong.length > 0 && <p className="notice">Not in the word list: {wrong.join(", ")}</p>}
      <div className="word-review">
        <Board table={table} path={trace(table, chosen)} />
        <WordChips words={[...new Set([...right, ...solution])]} found={right} chosen={chosen} onChoose={setChosen} />
      </div>
    </Card>
  );
});
