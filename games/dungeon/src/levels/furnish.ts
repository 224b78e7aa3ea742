import type { Random } from "@clanmelee/engine/random";
import { distanceBetween } from "@clanmelee/grid";
import type { EnemyKind, ItemKind } from "@clanmelee/sdk/dungeon";
import { bareDungeon, heroAt, type Dungeon } from "../rules/dungeon.ts";
import type { FloorPlan } from "./floor-plan.ts";
import type { Recipe } from "./recipes.ts";
import { Site, type Errand } from "./site.ts";

/** The first sword lies this far along the way, and prowlers begin far enough off for it to be equipped in time. */
const FIRST_SWORD_AT = 2;
const PROWLER_DISTANCE = 9;

/** Puts a recipe's things on a floor plan, and notes the errands that should solve the level. */
export class Furnisher {
  readonly dungeon: Dungeon;
  /** In order. Hunting enemies and leaving are not among them. */
  readonly errands: Errand[] = [];
  /** False if something found no room. */
  isComplete = true;
  readonly #plan: FloorPlan;
  readonly #site: Site;
  readonly #entrance: number;

  constructor(recipe: Recipe, plan: FloorPlan, random: Random) {
    const { grid, tiles, way, gates } = plan;
    this.#plan = plan;
    this.#site = new Site(plan, random);
    this.#entrance = way[0]!;
    this.dungeon = bareDungeon(grid, tiles, recipe.goals, heroAt(this.#entrance));
    const doorways = gates.map(({ at }) => way[at]!);
    for (const cell of [...way.slice(0, FIRST_SWORD_AT + 1), ...doorways]) this.#site.taken.add(cell);
    this.#site.block(way.at(-1)!);
    if (recipe.goals.includes("exit")) tiles[way.at(-1)!] = "exit";

    if (recipe.hasVault) this.#addVault();
    const openings = gates.map((gate) => this.#addGate(gate));
    const pushes = Array.from({ length: recipe.switches }, () => this.#addSwitch());
    for (let count = 0; count < recipe.looseBoulders; count++) this.#addBoulder(this.#claimForObstacle());
    for (let count = 0; count < recipe.loosePits; count++) tiles[this.#claimForObstacle()] = "pit";

    const firstZone = this.#site.reach(this.#entrance, ...doorways);
    this.#addWeapons(recipe, firstZone);
    for (const [index, { kind }] of gates.entries()) {
      if (kind === "door") this.errands.push(this.#addItem("key", this.#site.reach(this.#entrance, doorways[index]!)));
      this.errands.push(...openings[index]!);
    }
    if (recipe.goals.includes("switches")) this.errands.push(...pushes.flat());
    const everywhere = this.#site.reach(this.#entrance);
    for (const kind of recipe.finds) this.#addItem(kind, everywhere);

    this.#addEnemies(recipe.enemies, this.#site.reach(way.at(-2)!, ...doorways));
    const isFarOff = (cell: number): boolean =>
      distanceBetween(grid.positionOf(cell), grid.positionOf(this.#entrance)) >= PROWLER_DISTANCE;
    this.#addEnemies(recipe.prowlers, firstZone.filter(isFarOff));
  }

  #required(cell: number | undefined): number {
    if (cell === undefined) this.isComplete = false;
    return cell ?? 0;
  }

  #addBoulder(cell: number): void {
    this.dungeon.boulders.set(cell, this.dungeon.boulders.size);
  }

  #claimForObstacle(): number {
    const cell = this.#required(this.#site.claim(this.#plan.halls, (free) => this.#site.isOutOfTheWay(free)));
    this.#site.block(cell);
    return cell;
  }

  /** Off the way if it can, so that there is something to explore. */
  #addItem(kind: ItemKind, cells: number[]): Errand {
    const cell = this.#required(
      this.#site.claim(cells, (free) => !this.#plan.way.includes(free)) ?? this.#site.claim(cells),
    );
    this.dungeon.items.set(cell, kind);
    return { cell };
  }

  #addWeapons({ weapons: [first, ...others] }: Recipe, firstZone: number[]): void {
    if (!first) return;
    const cell = this.#plan.way[FIRST_SWORD_AT]!;
    this.dungeon.items.set(cell, first);
    this.errands.push({ cell }, ...others.map((kind) => this.#addItem(kind, firstZone)));
  }

  #addEnemies(kinds: EnemyKind[], cells: number[]): void {
    const { enemies } = this.dungeon;
    for (const kind of kinds) enemies.push({ id: enemies.length, kind, cell: this.#required(this.#site.claim(cells)) });
  }

  #addVault(): void {
    const { grid, tiles, nook } = this.#plan;
    if (nook === undefined) return;
    const mouth = grid.neighbours(nook).find((cell) => tiles[cell] === "floor")!;
    this.dungeon.items.set(nook, "treasure");
    this.#addBoulder(mouth);
    for (const cell of [nook, mouth]) this.#site.block(cell);
  }

  #addBoulderFor(target: number): Errand[] {
    const pulled = this.#site.pullBoulderFrom(target);
    this.#addBoulder(this.#required(pulled?.start));
    return pulled?.pushes ?? [];
  }

  #addSwitch(): Errand[] {
    const { halls, tiles, grid } = this.#plan;
    const isRoomy = (cell: number): boolean =>
      grid.neighbours(cell).some((next) => halls.includes(next) && halls.includes(2 * next - cell));
    const cell = this.#required(this.#site.claim(halls, (free) => isRoomy(free) && this.#site.isOutOfTheWay(free)));
    tiles[cell] = "switch";
    this.#site.block(cell);
    return this.#addBoulderFor(cell);
  }

  #addGate({ kind, at }: FloorPlan["gates"][number]): Errand[] {
    const { grid, tiles, way } = this.#plan;
    const doorway = way[at]!;
    const approach = { cell: way[at - 1]!, direction: grid.directionBetween(way[at - 1]!, doorway)! };
    if (kind !== "boulder") {
      tiles[doorway] = kind === "pit" ? "pit" : "closed door";
      return kind === "pit" ? this.#addBoulderFor(doorway) : [approach];
    }
    // Two pushes take it to the middle of the hall behind, where there is a way round it.
    this.#addBoulder(doorway);
    this.#site.taken.add(way[at + 1]!);
    this.#site.block(way[at + 2]!);
    return [approach, { ...approach, cell: doorway }];
  }
}
