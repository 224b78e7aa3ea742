// Which sprites show a dungeon.
import type { Actor } from "@clanmelee/grid/view";
import { FUSE_TICKS, type Dungeon } from "../src/rules/dungeon.ts";
import type { SpriteName } from "./art/index.ts";

const FUSE_FRAMES = ["short-fuse", "half-fuse", "long-fuse"] as const;

export function tilesAt({ tiles, boulders, items, litBombs }: Dungeon, cell: number): SpriteName[] {
  const tile = tiles[cell]!;
  if (tile === "wall") return ["wall"];
  const stack: SpriteName[] = ["floor"];
  if (tile === "closed door") stack.push("closed-door");
  else if (tile === "open door") stack.push("open-door");
  else if (tile === "switch" && boulders.has(cell)) stack.push("switch-on");
  else if (tile !== "floor") stack.push(tile);
  const item = items.get(cell);
  if (item) stack.push(item);
  const bomb = litBombs.find((lit) => lit.cell === cell);
  if (bomb) stack.push(FUSE_FRAMES[Math.floor(((bomb.fuse - 1) * FUSE_FRAMES.length) / FUSE_TICKS)]!);
  return stack;
}

function heroActors({ grid, hero, ending }: Dungeon): Actor<SpriteName>[] {
  const at = grid.positionOf(hero.cell);
  if (ending && ending !== "passed" && ending !== "time") return [{ id: "hero", sprite: "grave", ...at }];
  const sprite = hero.isHovering ? "hovering-hero" : "hero";
  const body: Actor<SpriteName> = { id: "hero", sprite, className: hero.invisibleTicks > 0 ? "invisible" : "", ...at };
  return hero.hand ? [body, { id: "hand", sprite: hero.hand.kind, className: "held", ...at }] : [body];
}

export function actorsOf(dungeon: Dungeon): Actor<SpriteName>[] {
  const { grid, boulders, enemies, flashes, tick } = dungeon;
  const actor = (id: string, sprite: SpriteName, cell: number, className?: string): Actor<SpriteName> => {
    return { id, sprite, className, ...grid.positionOf(cell) };
  };
  return [
    ...[...boulders].map(([cell, id]) => actor(`boulder ${id}`, "boulder", cell)),
    ...enemies.map(({ id, kind, cell }) => actor(`enemy ${id}`, kind, cell)),
    ...heroActors(dungeon),
    ...flashes
      .toSorted((a, b) => Number(b.kind === "kill") - Number(a.kind === "kill"))
      .map(({ kind, cell }, index) => actor(`flash ${tick} ${index}`, kind, cell, "flash")),
  ];
}
