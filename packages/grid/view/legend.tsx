import type { ReactNode } from "react";
import { Icon, type Sprite, type Sprites } from "./sprites.tsx";

export function Legend({ sprites, ground }: { sprites: Sprites; ground: Sprite }): ReactNode {
  const explained = Object.entries(sprites).filter(([, { about }]) => about !== undefined);
  return (
    <ul className="sprite-legend" aria-label="Legend">
      {explained.map(([name, sprite]) => (
        <li key={name}>
          <Icon sprite={sprite} ground={ground} />
          <span>
            <b>{sprite.title}</b> <span className="muted">{sprite.about}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}
