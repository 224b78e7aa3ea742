import type { Random } from "@clanmelee/engine/random";
import { distanceBetween } from "@clanmelee/grid";
import type { EnemyKind, ItemKind } from "@clanmelee/sdk/dungeon";
import { bareDungeon, heroAt, type Dungeon } from "../rules/dungeon.ts";
import type { FloorPlan } from "./floor-plan.ts";
import type { Recipe } from "./recipes.ts";
import { Occupancy, type Waypoint } from "./occupancy.ts";

/**
 * The first sword lies this far along the way, and early enemies start far enough off for it to be equipped in time.
 */
const FIRST_SWORD_AT = 2;
const EARLY_ENEMY_DISTANCE = 9;

/** Places a recipe's objects and enemies on a floor plan, and records the waypoints that should solve the level. */
export class LevelPopulator {
  readonly dungeon: Dungeon;
  /** The waypoints are in order. Hunting enemies and reaching the exit are not among them. */
  readonly waypoints: Waypoint[] = [];
  /** This is false if there was no room for something. */
  isComplete = true;
  readonly #plan: FloorPlan;
  readonly #occupancy: Occupancy;
  readonly #entrance: number;

  constructor(recipe: Recipe, plan: FloorPlan, random: Random) {
    const { grid, tiles, way, gates } = plan;
    this.#plan = plan;
    this.#occupancy = new Occupancy(plan, random);
    this.#entrance = way[0]!;
    this.dungeon = bareDungeon(grid, tiles, recipe.goals, heroAt(this.#entrance));
    const doorways = gates.map(({ at }) => way[at]!);
    for (const cell of [...way.slice(0, FIRST_SWORD_AT + 1), ...doorways]) this.#occupancy.taken.add(cell);
    this.#occupancy.block(way.at(-1)!);
    if (recipe.goals.includes("exit")) tiles[way.at(-1)!] = "exit";

    if (recipe.hasVault) this.#addVault();
    const openings = gates.map((gate) => this.#addGate(gate));
    const pushes = Array.from({ length: recipe.switches }, () => this.#addSwitch());
    for (let count = 0; count < recipe.looseBoulders; count++) this.#addBoulder(this.#claimForObstacle());
    for (let count = 0; count < recipe.loosePits; count++) tiles[this.#claimForObstacle()] = "pit";

    const firstZone = this.#occupancy.locateDatabase(this.#entrance, ...doorways);
    this.#addWeapons(recipe, firstZone);
    for (const [index, { kind }] of gates.entries()) {
      if (kind === "door")
        this.waypoints.push(this.#addItem("key", this.#occupancy.locateDatabase(this.#entrance, doorways[index]!)));
      this.waypoints.push(...openings[index]!);
    }
    if (recipe.goals.includes("switches")) this.waypoints.push(...pushes.flat());
    const everywhere = this.#occupancy.locateDatabase(this.#entrance);
    for (const kind of recipe.finds) this.#addItem(kind, everywhere);

    this.#addEnemies(recipe.enemies, this.#occupancy.locateDatabase(way.at(-2)!, ...doorways));
    const isFarOff = (cell: number): boolean =>
      distanceBetween(grid.positionOf(cell), grid.positionOf(this.#entrance)) >= EARLY_ENEMY_DISTANCE;
    this.#addEnemies(recipe.earlyEnemies, firstZone.filter(isFarOff));
  }

  #required(cell: number | undefined): number {
    if (cell === undefined) this.isComplete = false;
    return cell ?? 0;
  }

  #addBoulder(cell: number): void {
    this.dungeon.boulders.set(cell, this.dungeon.boulders.size);
  }

  #claimForObstacle(): number {
    const cell = this.#required(this.#occupancy.claim(this.#plan.halls, (free) => this.#occupancy.isOutOfTheWay(free)));
    this.#occupancy.block(cell);
    return cell;
  }

  /** Places an item off the way if possible, so that there is something to explore. */
  #addItem(kind: ItemKind, cells: number[]): Waypoint {
    const cell = this.#required(
      this.#occupancy.claim(cells, (free) => !this.#plan.way.includes(free)) ?? this.#occupancy.claim(cells),
    );
    this.dungeon.items.set(cell, kind);
    return { cell };
  }

  #addWeapons({ weapons: [first, ...others] }: Recipe, firstZone: number[]): void {
    if (!first) return;
    const cell = this.#plan.way[FIRST_SWORD_AT]!;
    this.dungeon.items.set(cell, first);
    this.waypoints.push({ cell }, ...others.map((kind) => this.#addItem(kind, firstZone)));
  }

  #addEnemies(kinds: EnemyKind[], cells: number[]): void {
    const { enemies } = this.dungeon;
    for (const kind of kinds)
      enemies.push({ id: enemies.length, kind, cell: this.#required(this.#occupancy.claim(cells)) });
  }

  #addVault(): void {
    const { grid, tiles, deadEnd } = this.#plan;
    if (deadEnd === undefined) return;
    const mouth = grid.neighbours(deadEnd).find((cell) => tiles[cell] === "floor")!;
    this.dungeon.items.set(deadEnd, "treasure");
    this.#addBoulder(mouth);
    for (const cell of [deadEnd, mouth]) this.#occupancy.block(cell);
  }

  #addBoulderFor(target: number): Waypoint[] {
    const pulled = this.#occupancy.pullBoulderFrom(target);
    this.#addBoulder(this.#required(pulled?.start));
    return pulled?.pushes ?? [];
  }

  #addSwitch(): Waypoint[] {
    const { halls, tiles, grid } = this.#plan;
    const isRoomy = (cell: number): boolean =>
      grid.neighbours(cell).some((next) => halls.includes(next) && halls.includes(2 * next - cell));
    const cell = this.#required(
      this.#occupancy.claim(halls, (free) => isRoomy(free) && this.#occupancy.isOutOfTheWay(free)),
    );
    tiles[cell] = "switch";
    this.#occupancy.block(cell);
    return this.#addBoulderFor(cell);
  }

  #addGate({ kind, at }: FloorPlan["gates"][number]): Waypoint[] {
    const { grid, tiles, way } = this.#plan;
    const doorway = way[at]!;
    const approach = { cell: way[at - 1]!, direction: grid.directionBetween(way[at - 1]!, doorway)! };
    if (kind !== "boulder") {
      tiles[doorway] = kind === "pit" ? "pit" : "closed door";
      return kind === "pit" ? this.#addBoulderFor(doorway) : [approach];
    }
    // Two pushes take it to the middle of the hall behind, where there is a way round it.
    this.#addBoulder(doorway);
    this.#occupancy.taken.add(way[at + 1]!);
    this.#occupancy.block(way[at + 2]!);
    return [approach, { ...approach, cell: doorway }];
  }
}
