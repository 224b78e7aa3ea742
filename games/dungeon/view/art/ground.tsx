import type { Sprites } from "@clanmelee/grid/view";

export const INK = "#1b1a38";
export const OUTLINE = { stroke: INK, strokeWidth: 1.2, strokeLinejoin: "round", strokeLinecap: "round" } as const;

const DOOR_FRAME = <path d="M0 0h32v32h-4V15a12 12 0 00-24 0v17H0z" fill="#77739c" />;

export const GROUND = {
  floor: {
    title: "Floor",
    art: (
      <>
        <path d="M0 0h32.5v32.5H0z" fill="#d3c29b" />
        <rect x={1} y={1} width={30.5} height={30.5} rx={3} fill="#e3d5b2" />
      </>
    ),
  },
  wall: {
    title: "Wall",
    about: "Nothing gets across it.",
    art: (
      <>
        <path d="M0 0h32.5v32.5H0z" fill="#2c2a4d" />
        <path d="M1 1h30v14H1zM0 17h15v14H0zM17 17h15.5v14H17z" fill="#3d3b66" />
        <path d="M1 1h30v2H1zM0 17h15v2H0zM17 17h15.5v2H17z" fill="#4b4979" />
      </>
    ),
  },
  exit: {
    title: "Exit",
    about: "Stairs to the next level.",
    art: (
      <>
        <rect x={1} y={1} width={30} height={30} rx={3} fill="#0c5c43" stroke="#2fe0a0" strokeWidth={2} />
        <path d="M4 28v-5h6v-6h6v-6h6V5h6v23z" fill="#b8ffe0" />
        <path d="M5 13l7-7M7 5.5h5.5V11" fill="none" stroke="#fff" strokeWidth={2} strokeLinecap="round" />
      </>
    ),
  },
  pit: {
    title: "Pit",
    about: "Deadly. A boulder fills it.",
    art: (
      <>
        <path d="M3 6l6-4 8 1 8-1 5 6-1 9 1 8-6 5-8-1-8 1-6-6 1-9z" fill="#7a5a36" />
        <path d="M6 11l5-4h13l3 4-1 7 1 6-4 3H9l-4-4z" fill="#07060f" />
        <path d="M8 27l2-8 2 8zM14 27l2-10 2 10zM20 27l2-8 1.5 8z" fill="#8d8aa8" />
      </>
    ),
  },
  switch: {
    title: "Floor switch",
    about: "On while a boulder is on it.",
    art: (
      <>
        <rect x={2} y={2} width={28} height={28} rx={3} fill="#9b98ad" stroke="#55526b" strokeWidth={2} />
        <circle cx={16} cy={16} r={8} fill="#d6452b" stroke="#55526b" strokeWidth={2} />
      </>
    ),
  },
  "switch-on": {
    title: "Triggered switch",
    art: <rect x={1} y={1} width={30} height={30} rx={3} fill="#4be3ff" stroke="#0a6c9c" strokeWidth={2} />,
  },
  "closed-door": {
    title: "Closed door",
    about: "Walk into it with a key in hand.",
    art: (
      <>
        <path d="M2 2h28v30H2z" fill="#9a5a24" />
        <path d="M10 3v29M16 3v29M22 3v29" stroke="#6b3a12" />
        {DOOR_FRAME}
        <rect x={11} y={13} width={10} height={13} rx={2} fill="#f2b632" stroke={INK} />
        <path d="M16 15.5a2 2 0 011 3.7l.8 4.3h-3.6l.8-4.3a2 2 0 011-3.7z" fill={INK} />
      </>
    ),
  },
  "open-door": {
    title: "Open door",
    about: "It stays open.",
    art: (
      <>
        {DOOR_FRAME}
        <path d="M4 11l6 3v14l-6 4z" fill="#9a5a24" stroke="#6b3a12" />
      </>
    ),
  },
  boulder: {
    title: "Boulder",
    about: "Push it, one at a time.",
    art: (
      <>
        <path d="M4 14l5-9 10-2 8 6 2 11-6 8H10l-6-6z" fill="#8b8794" stroke={INK} strokeWidth={1.5} />
        <path d="M7 14l4-7 8-1.5 2 4-8 3z" fill="#b7b4bf" />
        <path d="M28 20l-5.5 7H11l9-4z" fill="#67636f" />
        <path d="M20 13l-3 4 2 3" fill="none" stroke="#55515c" />
      </>
    ),
  },
} satisfies Sprites;
