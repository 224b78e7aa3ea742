import { counted } from "@clanmelee/engine/wording";
import { Icon } from "@clanmelee/grid/view";
import type { ItemKind } from "@clanmelee/sdk/dungeon";
import type { ReactNode } from "react";
import { TICK_MS, type Hero } from "../src/rules/dungeon.ts";
import { leftToDo } from "../src/rules/goals.ts";
import type { Run } from "../src/rules/run.ts";
import { SPRITES } from "./art/index.ts";
import { GOAL_TITLES } from "./wording.ts";

function Hand({ hero: { hand, swordHits } }: { hero: Hero }): ReactNode {
  if (!hand) return <p>In hand: nothing</p>;
  const name = hand.kind === "arrow" ? counted(hand.count, "arrow") : hand.kind;
  return (
    <p>
      In hand: <Icon sprite={SPRITES[hand.kind]} ground={SPRITES.floor} /> <b>{name}</b>
      {hand.kind === "sword" && `, ${counted(swordHits, "hit")} left`}
    </p>
  );
}

export function Status({ run: { dungeon, level, levels } }: { run: Run }): ReactNode {
  const { hero, goals, ending } = dungeon;
  const stock = (Object.entries(hero.inventory) as [ItemKind, number][]).filter(([, count]) => count > 0);
  return (
    <>
      <h2>{levels.length > 1 ? `Level ${level} of ${levels.length}` : "Custom game"}</h2>
      <ul aria-label="Goals">
        {goals.map((goal) => {
          const left = leftToDo(dungeon, goal);
          const isMet = goal === "exit" ? ending === "passed" : left === 0;
          const rest = goal === "exit" ? goals.length > 1 && "last" : `${left} left`;
          return (
            <li key={goal}>
              {GOAL_TITLES[goal]}{" "}
              {isMet ? <span className="tag good">done</span> : rest && <span className="tag">{rest}</span>}
            </li>
          );
        })}
      </ul>
      <Hand hero={hero} />
      <ul className="row stock" aria-label="In the inventory">
        {stock.map(([kind, count]) => (
          <li key={kind} aria-label={`${SPRITES[kind].title}: ${count}`}>
            <Icon sprite={SPRITES[kind]} ground={SPRITES.floor} /> <b>{count}</b>
          </li>
        ))}
        {stock.length === 0 && <li className="muted">The inventory is empty.</li>}
      </ul>
      {(hero.isHovering || hero.invisibleTicks > 0) && (
        <p className="row">
          {hero.isHovering && <span className="tag good">Hovering</span>}
          {hero.invisibleTicks > 0 && (
            <span className="tag good">Invisible for {Math.ceil((hero.invisibleTicks * TICK_MS) / 1000)} s</span>
          )}
        </p>
      )}
    </>
  );
}
