import { Card } from "@clanmelee/view-kit";
import { memo, type ReactNode } from "react";
import { Icon, type Sprites } from "./sprites.tsx";

export const Legend = memo(function Legend({ sprites }: { sprites: Sprites<"floor"> & Sprites }): ReactNode {
  const explained = Object.entries(sprites).filter(([, { about }]) => about !== undefined);
  return (
    <Card title="Legend">
      <ul className="sprite-legend" aria-label="Legend">
        {explained.map(([name, sprite]) => (
          <li key={name}>
            <Icon sprite={sprite} ground={sprites.floor} />
            <span>
              <b>{sprite.title}</b> <span className="muted">{sprite.about}</span>
            </span>
          </li>
        ))}
      </ul>
    </Card>
  );
});
