import { formatCount } from "@clanmelee/engine/wording";
import { pointsFor } from "@clanmelee/sdk/wwwordz";
import type { ReactNode } from "react";

interface Props {
  words: readonly string[];
  /** These are ticked. */
  found?: readonly string[];
  chosen?: string | undefined;
  onChoose?: (word: string) => void;
}

export function WordChips({ words, found = [], chosen, onChoose }: Props): ReactNode {
  return (
    <ul className="word-chips">
      {words.map((word) => {
        const isFound = found.includes(word);
        const label = (
          <>
            {isFound && "✓ "}
            {word} <small>{formatCount(pointsFor(word))}</small>
          </>
        );
        return (
          <li key={word} className={isFound ? "found" : undefined}>
            {onChoose ? (
              <button aria-pressed={word === chosen} onClick={() => onChoose(word)}>
                {label}
              </button>
            ) : (
              <span>{label}</span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
