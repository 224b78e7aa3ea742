import type { Sprite, Sprites } from "@clanmelee/grid/view";
import { MONSTERS, RULES, type MonsterKind, type Tile, type Weapon } from "@clanmelee/sdk/maze-runner";
import type { ReactNode } from "react";
import { AVATARS, INK, Shadow, type Avatar } from "./avatars.tsx";

export type SpriteName = Tile | MonsterKind | Weapon | "start" | "player";

const drawn = (title: string, about: string | undefined, shapes: ReactNode): Sprite => ({
  title,
  about,
  art: (
    <g stroke={INK} strokeLinejoin="round" strokeLinecap="round">
      {shapes}
    </g>
  ),
});

const threatOf = (kind: MonsterKind): string => `for ${MONSTERS[kind].damage}. It takes ${MONSTERS[kind].health} hits.`;

const SPRITES: Sprites<Exclude<SpriteName, "player">> = {
  start: drawn(
    "Start",
    "Each life begins here.",
    <>
      <circle cx="16" cy="16" r="13" fill="#bcd8f5" stroke="#2374d8" strokeWidth="1.5" />
      <circle cx="16" cy="16" r="7" fill="none" stroke="#2374d8" strokeDasharray="2 3.5" />
    </>,
  ),
  exit: drawn(
    "Exit",
    "Reach it in time.",
    <>
      <path d="M2 31V14a14 13 0 0 1 28 0v17z" fill="#8d8a9c" />
      <path d="M7 31V15a9 9 0 0 1 18 0v16z" fill="#fff6b0" />
      <path d="M16 11l6 7h-3.5v8h-5v-8H10z" fill="#12a150" />
    </>,
  ),
  floor: {
    title: "Path",
    art: (
      <>
        <rect width="32.5" height="32.5" fill="#ead9ab" />
        <path d="M5 7h3M21 12h3M11 24h3M25 27h2" stroke="#d9c48d" strokeWidth="1.5" strokeLinecap="round" />
      </>
    ),
  },
  wall: {
    title: "Hedge",
    about: "Nothing gets through.",
    art: (
      <>
        <rect width="32.5" height="32.5" fill="#24603a" />
        <path
          d="M2 10a6 6 0 0 1 12 0zM18 13a6 6 0 0 1 12 0zM4 27a6 6 0 0 1 12 0zM19 29a5 5 0 0 1 10 0z"
          fill="#2f7547"
        />
      </>
    ),
  },
  coin: drawn(
    "Coin",
    `${RULES.giftPoints} points.`,
    <>
      <circle cx="16" cy="16" r="9" fill="#ffc928" />
      <path
        d="M16 10.5l1.7 3.6 3.8.5-2.8 2.6.7 3.8-3.4-1.9-3.4 1.9.7-3.8-2.8-2.6 3.8-.5z"
        fill="#c67c00"
        stroke="none"
      />
    </>,
  ),
  health: drawn(
    "First aid",
    `${RULES.giftHealth} health.`,
    <>
      <path d="M12 10V6.5h8V10" fill="none" strokeWidth="1.6" />
      <rect x="5" y="9.5" width="22" height="16" rx="3" fill="#fff" />
      <path d="M16 13v9M11.5 17.5h9" stroke="#12a150" strokeWidth="3.5" strokeLinecap="butt" />
    </>,
  ),
  bullets: drawn(
    "Bullets",
    `${RULES.giftBullets} more for the gun.`,
    [5.5, 13, 20.5].map((x) => (
      <g key={x}>
        <path d={`M${x} 14q0-6 3-8 3 2 3 8z`} fill="#c8622b" />
        <rect x={x} y="14" width="6" height="12" fill="#f0cf62" />
      </g>
    )),
  ),
  armour: drawn(
    "Armour",
    `Nothing hurts you for ${RULES.armourTicks / RULES.ticksPerSecond} s.`,
    <>
      <path d="M16 3.5l11 3.5c0 11-3 17-11 22C8 24 5 18 5 7z" fill="#dff3ff" />
      <path d="M16 7l7.8 2.5C23.3 17 21 21.5 16 25z" fill="#2c9fe6" stroke="none" />
    </>,
  ),
  "small-bomb": drawn(
    "Small bomb",
    `${RULES.bombDamage["small-bomb"]} damage. A bullet clears it.`,
    <>
      <path d="M18 13q1-5 5-4" fill="none" strokeWidth="1.6" />
      <circle cx="15" cy="19" r="7.5" fill="#3b3a4d" />
      <path d="M11 18a4 4 0 0 1 3-3" stroke="#fff" fill="none" strokeWidth="1.4" />
      <circle cx="23.5" cy="9" r="2.2" fill="#ffb020" stroke="#d2372f" />
    </>,
  ),
  "big-bomb": drawn(
    "Big bomb",
    `${RULES.bombDamage["big-bomb"]} damage: a whole life.`,
    <>
      <path d="M20 8q2-6 7-4" fill="none" strokeWidth="2" />
      <circle cx="15" cy="18.5" r="12" fill="#d2261f" />
      <path d="M11.5 25v-3a6.2 6.2 0 1 1 7 0v3z" fill="#fff" stroke="none" />
      <path d="M12.5 17.5v.1M17.5 17.5v.1" strokeWidth="3.2" />
      <circle cx="27.5" cy="4.5" r="3" fill="#ffd84a" stroke="#d2372f" />
    </>,
  ),
  guard: drawn(
    "Guard",
    `Stands, and strikes ${threatOf("guard")}`,
    <>
      <Shadow />
      <path d="M8 11L4 3l8 4M24 11l4-8-8 4" fill="#fff4d1" />
      <path d="M5 28V14q0-8 11-8t11 8v14h-8v-2h-6v2z" fill="#7b8497" />
      <path d="M9 12l5.5 2.5-4 2zM23 12l-5.5 2.5 4 2z" fill="#ffd84a" />
      <path d="M10 22.5l1.5-4 1.5 3h6l1.5-3 1.5 4z" fill="#fff" />
    </>,
  ),
  chaser: drawn(
    "Chaser",
    `Runs after you, and bites ${threatOf("chaser")}`,
    <>
      <Shadow />
      <path
        d="M10 14L4 9l-2 5M22 14l6-5 2 5M9 18l-6 1-1 5M23 18l6 1 1 5M10 22l-4 3v4M22 22l4 3v4"
        fill="none"
        strokeWidth="1.8"
      />
      <circle cx="16" cy="17" r="9" fill="#8a35c9" />
      <circle cx="12.5" cy="15" r="2.7" fill="#fff" />
      <circle cx="19.5" cy="15" r="2.7" fill="#fff" />
      <path d="M13 15.5v.1M19 15.5v.1" strokeWidth="2.2" />
      <path d="M12 21h8l-1.5 4.5L17 21h-2l-1.5 4.5z" fill="#fff" strokeWidth=".7" />
    </>,
  ),
  shooter: drawn(
    "Shooter",
    `Shoots up to ${MONSTERS.shooter.reach} squares in a line ${threatOf("shooter")}`,
    <>
      <Shadow />
      <path d="M10 28l3-8h6l3 8z" fill="#4a3f5c" />
      <path d="M16 1l3 4 5-1v5l5 4-5 3-1 5H9l-1-5-5-3 5-4V4l5 1z" fill="#e8508f" />
      <circle cx="16" cy="13" r="6" fill="#fff" />
      <circle cx="16" cy="13" r="2.7" fill="#d2261f" />
    </>,
  ),
  sword: drawn(
    "Sword",
    "Hits the next square.",
    <>
      <path d="M11 18L24 4h4v4L14 21z" fill="#eef3fa" />
      <path d="M8 16l8 8M11.5 20.5L5 27" stroke="#8a5218" strokeWidth="3" />
    </>,
  ),
  gun: drawn(
    "Gun",
    "Hits the first monster or bomb in a line.",
    <>
      <path d="M6 15h8l-2 11H4z" fill="#8a5218" />
      <path d="M4 9h25v5H18l-1 3H5z" fill="#8791a5" />
    </>,
  ),
};

/** `images` are the player's own, as data addresses. */
export function spritesFor(avatar: Avatar, images: Partial<Record<SpriteName, string>> = {}): Sprites<SpriteName> {
  const sprites: Record<SpriteName, Sprite> = {
    player: { ...AVATARS[avatar], title: "Runner", about: "Finds the way out." },
    ...SPRITES,
  };
  for (const [name, href] of Object.entries(images) as [SpriteName, string][]) {
    const art = <image href={href} width="32" height="32" />;
    sprites[name] = { ...sprites[name], art };
  }
  return sprites;
}
