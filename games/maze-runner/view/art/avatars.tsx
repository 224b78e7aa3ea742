import type { Sprites } from "@clanmelee/grid/view";
import type { ReactNode } from "react";

export const INK = "#241f33";

export const Shadow = (): ReactNode => <ellipse cx="16" cy="28.5" rx="10" ry="2.5" fill="#0003" stroke="none" />;

/** All wear blue, which no monster does. */
function Figure({ children }: { children: ReactNode }): ReactNode {
  return (
    <g stroke={INK} strokeLinejoin="round" strokeLinecap="round">
      <Shadow />
      <path d="M13 25v3.5M19 25v3.5" strokeWidth="3" />
      <rect x="9.5" y="17" width="13" height="9" rx="3.5" fill="#2374d8" />
      {children}
      <path d="M13 12.5v1M19 12.5v1" strokeWidth="2" />
    </g>
  );
}

export const AVATARS = {
  explorer: {
    title: "Explorer",
    art: (
      <Figure>
        <circle cx="16" cy="12.5" r="7" fill="#f3c08d" />
        <path d="M9 8.5c0-9 14-9 14 0l4 1.5H5z" fill="#fff4d1" />
        <path d="M10 7.5h12" stroke="#d2372f" strokeWidth="1.6" />
        <path d="M14 16.2q2 1.4 4 0" fill="none" />
      </Figure>
    ),
  },
  fox: {
    title: "Fox",
    art: (
      <Figure>
        <path d="M7 1.5l6 4.5h6l6-4.5 1 12.5-10 6.5L6 14z" fill="#f47b20" />
        <path d="M6.5 14l6.5 1 3 3 3-3 6.5-1-9.5 6.3z" fill="#fff" stroke="none" />
        <path d="M16 18.5v.3" strokeWidth="2.6" />
      </Figure>
    ),
  },
  robot: {
    title: "Robot",
    art: (
      <Figure>
        <path d="M16 6V3M6.5 11v3M25.5 11v3" strokeWidth="2" />
        <circle cx="16" cy="2.7" r="2" fill="#d2372f" />
        <rect x="8" y="6.5" width="16" height="12" rx="3" fill="#d7dee8" />
        <rect x="10.5" y="10" width="11" height="6" rx="2.5" fill="#7ff0f0" />
      </Figure>
    ),
  },
  wizard: {
    title: "Wizard",
    art: (
      <Figure>
        <circle cx="16" cy="13" r="6.5" fill="#a9693e" />
        <path d="M10 15.5q6 2 12 0L16 25z" fill="#fff" />
        <path d="M5.5 10L11 7.5 18 .7l3 6.8 5.5 2.5z" fill="#2374d8" />
        <circle cx="16.5" cy="6.5" r="1.4" fill="#ffd84a" stroke="none" />
      </Figure>
    ),
  },
} satisfies Sprites;

export type Avatar = keyof typeof AVATARS;
