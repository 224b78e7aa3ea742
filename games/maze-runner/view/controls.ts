import { ARROW_KEYS, Steering, type KeyAction, type KeyActions } from "@clanmelee/grid/view";
import { fire, type Move } from "@clanmelee/sdk/maze-runner";

const WASD = { w: "up", d: "right", s: "down", a: "left" } as const;

/** A direction attacks while X is held, and once after X has been tapped. */
export class Controls {
  #isHeld = false;
  #isArmed = false;

  readonly steering = new Steering<Move>((direction) => {
    const move = this.isAiming ? fire(direction) : direction;
    this.#isArmed = false;
    return move;
  });

  readonly trigger: KeyAction = {
    press: () => {
      this.#isHeld = true;
      this.#isArmed = !this.#isArmed;
    },
    release: () => (this.#isHeld = false),
  };

  readonly toggle: KeyAction = { press: () => this.steering.tap("toggle") };

  readonly keys: KeyActions = { ...this.steering.keys({ ...WASD, ...ARROW_KEYS }), x: this.trigger, t: this.toggle };

  get isAiming(): boolean {
    return this.#isHeld || this.#isArmed;
  }
}
