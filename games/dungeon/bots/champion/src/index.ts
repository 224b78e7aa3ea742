import { Adventurer, Grid, tileAt, type Action, type Situation } from "@clanmelee/sdk/dungeon";
import { fight } from "./fighting.ts";
import { planRoute } from "./planning.ts";

/** Searching in vain in every tick would spend the CPU budget. */
const TICKS_BETWEEN_VAIN_PLANS = 40;

export default class Champion extends Adventurer {
  readonly name = "Champion";
  /** The cells still to step on. */
  private route: number[] = [];
  private restsUntil = 0;

  act(situation: Situation): Action {
    const { me, goals, tick } = situation;
    // Whoever hovers can no longer push boulders onto switches.
    if (me.inventory.hover > 0 && !me.isHovering && !goals.includes("switches")) return "drink hover";

    const grid = new Grid(situation);
    const here = grid.cellAt(me);
    if (this.route[0] === here) this.route.shift();
    if (tick === 0) [this.route, this.restsUntil] = [[], 0];
    if (this.route.length === 0 && tick >= this.restsUntil) {
      this.route = planRoute(situation) ?? [];
      if (this.route.length === 0) this.restsUntil = tick + TICKS_BETWEEN_VAIN_PLANS;
    }

    const [next] = this.route;
    if (next === undefined) return fight(situation) ?? "wait";
    const direction = grid.directionBetween(here, next) ?? "wait";
    const isLocked = tileAt(situation, grid.positionOf(next)) === "closed door" && !me.isHovering;
    if (isLocked) return me.hand?.kind === "key" ? direction : "equip key";
    return fight(situation) ?? direction;
  }
}
