import type { ReactNode } from "react";
import { colourOf, COLOURS, useEntrant } from "./lineup.ts";

const SHIELD = "M2 2h20v11c0 6-5 9.5-10 12C7 22.5 2 19 2 13z";

/** Their number and that of the colours are coprime, so a pair repeats only after 120 entrants. */
const SYMBOLS = [
  "M12 7l7 7v4l-7-7-7 7v-4z",
  "M10 5h4v5h5v4h-5v7h-4v-7H5v-4h5z",
  "M12 7a5 5 0 100 10 5 5 0 000-10z",
  "M5 6h14v3H5zM5 12h14v3H5z",
  "M12 5l6 7.5-6 7.5-6-7.5z",
  "M5 5h4l9 10-3 4L5 8z",
  "M6 6h6v12h6v-6H6z",
  "M12 5l2 5h5l-4 3.5 1.5 5.5-4.5-3-4.5 3L9 13.5 5 10h5z",
  "M6 6h12l-6 14z",
  "M7 5h3v13H7zM14 5h3v13h-3z",
  "M6 7h3v2h1.5V7h3v2H15V7h3v5h-2v6H8v-6H6z",
  "M14 5l-7 9h4l-1 7 7-10h-4z",
  "M6 6h5v5H6zM13 6h5v5h-5zM9.5 13h5v5h-5z",
  "M15 6a6.5 6.5 0 103 9 5.5 5.5 0 01-3-9z",
  "M12 5l6 7h-4v8h-4v-8H6z",
];

export function Crest({ name }: { name: string }): ReactNode {
  const { position } = useEntrant(name);
  const isReversed = Math.floor(position / (COLOURS * SYMBOLS.length)) % 2 === 1;
  return (
    <svg className={`crest ${colourOf(position)}`} viewBox="0 0 24 26" aria-hidden>
      <path d={SHIELD} fill="currentColor" />
      <path d={SYMBOLS[position % SYMBOLS.length]} className={isReversed ? "crest-symbol dark" : "crest-symbol"} />
    </svg>
  );
}

export function EntrantName({ name }: { name: string }): ReactNode {
  const { mine } = useEntrant(name);
  return (
    <span className="entrant">
      <Crest name={name} />
      <bdi title={name}>{name}</bdi>
      {mine && <span className="tag gold">you</span>}
    </span>
  );
}
