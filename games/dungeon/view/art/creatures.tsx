import type { Sprites } from "@clanmelee/grid/view";
import { INK, OUTLINE } from "./ground.tsx";

const HERO = (
  <g {...OUTLINE}>
    <path d="M11 25h4v5h-5zM17 25h4l1 5h-5z" fill="#6b3a12" />
    <path d="M10 16h12l3 10H7z" fill="#1673d6" />
    <path d="M8.5 22h15" stroke="#f2b632" strokeWidth={2} />
    <circle cx={16} cy={11.5} r={6.5} fill="#ffd2a6" />
    <path d="M5 9.5q4-1 5-3 1-5 6-5t6 5q1 2 5 3-11 1.5-22 0z" fill="#1673d6" />
    <path d="M13.5 12.5v1M18.5 12.5v1" strokeWidth={1.8} />
  </g>
);

export const CREATURES = {
  hero: { title: "You", about: "The adventurer.", art: HERO },
  "hovering-hero": {
    title: "You, hovering",
    art: (
      <>
        <g transform="translate(0 -4)">{HERO}</g>
        <path d="M6 31a4 4 0 011-7q3-3 6-1 3-2 6 0 3-2 6 1a4 4 0 011 7z" fill="#fff" {...OUTLINE} />
      </>
    ),
  },
  grave: {
    title: "Your grave",
    art: (
      <g {...OUTLINE}>
        <path d="M7 29V13a9 9 0 0118 0v16zM4 27h24v3H4z" fill="#cfcdd9" />
        <path d="M12 12l8 8M20 12l-8 8" strokeWidth={2} />
      </g>
    ),
  },
  hunter: {
    title: "Hunter",
    about: "Comes straight for you.",
    art: (
      <g {...OUTLINE}>
        <path d="M8 12Q2 9 4 2q3 5 8 6zM24 12q6-3 4-10-3 5-8 6z" fill="#fff6dd" />
        <path d="M5 18a11 11 0 0122 0v12h-7v-3h-8v3H5z" fill="#d92b2b" />
        <path d="M9 13l6 3-4.5 2zM23 13l-6 3 4.5 2z" fill="#ffe14d" />
        <path d="M10 21h12l-2 4-2-3-2 3-2-3-2 3z" fill="#fff" />
      </g>
    ),
  },
  strategist: {
    title: "Strategist",
    about: "Heads for your next square.",
    art: (
      <g {...OUTLINE}>
        <path d="M10 18h12l5 12H5z" fill="#6a35c2" />
        <path d="M10 13h12v6l-6 9-6-9z" fill="#fff" />
        <path d="M10 13h12v6H10z" fill={INK} />
        <path d="M3 14l7-3L19 1l3 10 7 3z" fill="#6a35c2" />
        <path d="M12.5 16.5h1.5M18 16.5h1.5M17 9h.1" stroke="#ffe14d" strokeWidth={2.2} />
      </g>
    ),
  },
  hound: {
    title: "Hound",
    about: "Traps you against a hunter.",
    art: (
      <g {...OUTLINE}>
        <path d="M1 12l7-3 2-7 3 6 2 6h10l5-7v9l-1 13h-4l-1-7h-9l-1 7h-4L9 18H3z" fill="#8a4b1d" />
        <path d="M9 18l5.5-4.5" stroke="#d92b2b" strokeWidth={2.5} />
        <path d="M3 16l1.5 3L6 16l1.5 3L9 16z" fill="#fff" strokeWidth={0.6} />
        <circle cx={9} cy={11.5} r={1.6} fill="#ffe14d" strokeWidth={0.6} />
        <circle cx={2} cy={12.5} r={1} fill={INK} />
      </g>
    ),
  },
  coward: {
    title: "Coward",
    about: "Hunts you, but flees within three steps.",
    art: (
      <g {...OUTLINE}>
        <path d="M9 13L1 9l6 10zM23 13l8-4-6 10z" fill="#8fd14f" />
        <path d="M7 16a9 10 0 0118 0v13l-4.5-2.5L16 29l-4.5-2.5L7 29z" fill="#8fd14f" />
        <circle cx={12} cy={15} r={3.5} fill="#fff" />
        <circle cx={20} cy={15} r={3.5} fill="#fff" />
        <path d="M11 15h.1M19 15h.1" strokeWidth={2.4} />
        <path d="M11 23l2.5-1.5L16 23l2.5-1.5L21 23" fill="none" />
        <path d="M26 1q4 6 0 6t0-6z" fill="#7fd8ff" strokeWidth={0.8} />
      </g>
    ),
  },
} satisfies Sprites;
