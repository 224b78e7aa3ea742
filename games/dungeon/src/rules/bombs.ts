import { FUSE_TICKS, isGround, type Dungeon } from "./dungeon.ts";
import { spend } from "./inventory.ts";
import { destroy } from "./weapons.ts";

const crossAround = ({ grid }: Dungeon, cell: number): number[] => [cell, ...grid.neighbours(cell)];

export const isOccupied = ({ items, litBombs }: Dungeon, cell: number): boolean =>
  items.has(cell) || litBombs.some((bomb) => bomb.cell === cell);

export const bombWithinReach = (dungeon: Dungeon): number | undefined =>
  crossAround(dungeon, dungeon.hero.cell).find((cell) => dungeon.items.get(cell) === "bomb");

export function dropBomb(dungeon: Dungeon): string | undefined {
  const { hero } = dungeon;
  if (hero.hand?.kind !== "bomb") return "Equip a bomb before you drop it.";
  if (!isGround(dungeon, hero.cell) || isOccupied(dungeon, hero.cell)) return "There is no room for a bomb here.";
  spend(hero);
  dungeon.items.set(hero.cell, "bomb");
  return undefined;
}

export function lightBomb(dungeon: Dungeon): string | undefined {
  const cell = bombWithinReach(dungeon);
  if (cell === undefined) return "No unlit bomb lies on your square or next to it. Drop one first.";
  dungeon.items.delete(cell);
  // The tick in which it is lit burns one.
  dungeon.litBombs.push({ cell, fuse: FUSE_TICKS + 1 });
  return undefined;
}

function explode(dungeon: Dungeon, centre: number): void {
  const { hero } = dungeon;
  const cells = crossAround(dungeon, centre).filter((cell) => dungeon.tiles[cell] !== "wall");
  for (const enemy of dungeon.enemies) if (cells.includes(enemy.cell)) destroy(dungeon, enemy);
  for (const cell of cells) {
    dungeon.boulders.delete(cell);
    dungeon.flashes.push({ kind: "blast", cell });
  }
  if (cells.includes(hero.cell) && hero.invisibleTicks === 0) dungeon.ending = "bomb";
}

export function burnFuses(dungeon: Dungeon): void {
  for (const bomb of dungeon.litBombs) if (--bomb.fuse === 0) explode(dungeon, bomb.cell);
  dungeon.litBombs = dungeon.litBombs.filter(({ fuse }) => fuse > 0);
}
