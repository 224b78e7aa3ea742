import type { Sprites } from "@clanmelee/grid/view";
import type { ReactNode } from "react";
import { OUTLINE } from "./ground.tsx";

function bomb(colour: string, fuse: string, spark?: [x: number, y: number]): ReactNode {
  return (
    <>
      <path d={fuse} fill="none" stroke="#7a4a1c" strokeWidth={2} strokeLinecap="round" />
      <path d="M12 8h6v5h-6z" fill="#77739c" {...OUTLINE} />
      <circle cx={15} cy={20} r={9.5} fill={colour} {...OUTLINE} />
      <path d="M9 19a6 6 0 014-5" fill="none" stroke="#fff" strokeWidth={1.8} strokeLinecap="round" />
      {spark && (
        <path
          transform={`translate(${spark.join()})`}
          d="M0-5l1.5 3 3.5-1-2 3 2 3-3.5-1L0 5l-1.5-3-3.5 1 2-3-2-3 3.5 1z"
          fill="#ffe14d"
          stroke="#e2431e"
        />
      )}
    </>
  );
}

const CORK = <path d="M13 2h6v4h-6z" fill="#9a5a24" {...OUTLINE} />;

export const ITEMS = {
  treasure: {
    title: "Treasure",
    about: "Collect it.",
    art: (
      <g {...OUTLINE}>
        <path d="M6 17c0-11 20-11 20 0z" fill="#ffd83d" />
        <circle cx={12} cy={12} r={3} fill="#ffe98a" />
        <circle cx={19.5} cy={10} r={3} fill="#ffe98a" />
        <path d="M4 16h24l-1 12H5z" fill="#b5402a" />
        <path d="M4 16h24v3H4zM13.5 17h5v7h-5z" fill="#f2b632" />
      </g>
    ),
  },
  key: {
    title: "Key",
    about: "Opens one door.",
    art: (
      <path
        d="M9 9a7 7 0 016.6 5H30v9h-3.5v-5h-2v4H21v-4h-5.4A7 7 0 119 9zm0 4a3 3 0 100 6 3 3 0 000-6z"
        fill="#ffc61a"
        fillRule="evenodd"
        {...OUTLINE}
      />
    ),
  },
  sword: {
    title: "Sword",
    about: "Good for five hits.",
    art: (
      <g {...OUTLINE}>
        <path d="M29 3l-1 6-14 13-4-4L23 4z" fill="#f2f6ff" />
        <path d="M9 20l3 3-6 6-3-3z" fill="#9a5a24" />
        <path d="M8 14l10 10-2.5 2.5-10-10z" fill="#f2b632" />
      </g>
    ),
  },
  arrow: {
    title: "Arrow",
    about: "One hit, near or far.",
    art: (
      <g {...OUTLINE}>
        <path d="M6 26L24 8" stroke="#6b3a12" strokeWidth={2.5} />
        <path d="M29 3l-3 11-8-8z" fill="#9fb4d6" />
        <path d="M12 20H6l-4 5 5 .1v4.9l5-4z" fill="#e2431e" />
      </g>
    ),
  },
  bomb: { title: "Bomb", about: "Drop it, light it, run.", art: bomb("#2b2a3d", "M15 8q1-6 6-4t6 1") },
  hover: {
    title: "Hover potion",
    about: "Fly over all but walls.",
    art: (
      <g {...OUTLINE}>
        <path d="M10 19Q2 19 1 10q6 1 11 5zM22 19q8 0 9-9-6 1-11 5z" fill="#fff" />
        <path d="M13.5 6h5v7a8 8 0 11-5 0z" fill="#27b4f0" />
        {CORK}
      </g>
    ),
  },
  invisible: {
    title: "Invisible potion",
    about: "A minute safe from enemies and bombs.",
    art: (
      <g {...OUTLINE}>
        <path d="M13.5 6h5v6L27 26q1 3-2 3H7q-3 0-2-3l8.5-14z" fill="#e06bd8" />
        <path d="M10 23q6-6 12 0-6 5-12 0z" fill="#fff" />
        <path d="M12 27l8-9" strokeWidth={1.8} />
        {CORK}
      </g>
    ),
  },
} satisfies Sprites;

/** The frames of a bomb that has been lit. */
export const FIRE = {
  "long-fuse": { title: "Lit bomb", art: bomb("#2b2a3d", "M15 8q1-6 6-4t5 1", [26, 5]) },
  "half-fuse": {
    title: "Lit bomb",
    about: "Its blast reaches the four squares beside it.",
    art: bomb("#7d2635", "M15 8q1-6 6-4", [21, 5]),
  },
  "short-fuse": { title: "Lit bomb", art: bomb("#e2431e", "M15 8V6", [15, 5]) },
  blast: {
    title: "Blast",
    art: (
      <>
        <path d="M16-2l4 9 10-5-4 10 8 4-8 4 4 10-10-5-4 9-4-9-10 5 4-10-8-4 8-4L2 2l10 5z" fill="#f0592b" />
        <path d="M16 5l3 7 8 4-8 4-3 7-3-7-8-4 8-4z" fill="#ffe14d" />
      </>
    ),
  },
  kill: {
    title: "Smoke",
    art: <path d="M9 25a6 6 0 01-2-11 6 6 0 019-7 6 6 0 019 7 6 6 0 01-2 11 9 9 0 01-14 0z" fill="#fff" {...OUTLINE} />,
  },
} satisfies Sprites;
