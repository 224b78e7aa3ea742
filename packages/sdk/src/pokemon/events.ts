/** Something that has happened. Pokemon and trainers are given by their names. */
export type GameEvent =
  | { kind: "caught" | "ball full" | "sent out" | "fainted"; pokemon: string }
  | { kind: "ball empty" }
  | { kind: "belt full" | "not on belt"; trainer: string; pokemon: string }
  | { kind: "used move"; pokemon: string; move: string }
  | { kind: "struggled"; pokemon: string; damage: number }
  | { kind: "hit"; pokemon: string; damage: number; effectiveness: number; isCritical: boolean }
  | { kind: "skipped" | "won"; trainer: string }
  | { kind: "out of turns" | "drawn" };

export type Listener = (event: GameEvent) => void;

/** The event as a sentence. */
export function messageOf(event: GameEvent): string {
  switch (event.kind) {
    case "caught":
      return `You caught ${event.pokemon}!`;
    case "ball full":
      return `This Pokeball already holds ${event.pokemon}.`;
    case "ball empty":
      return "This Pokeball is empty.";
    case "sent out":
      return `GO ${event.pokemon}!!`;
    case "belt full":
      return `${event.trainer} has no empty Pokeball, so ${event.pokemon} got away.`;
    case "not on belt":
      return `${event.trainer} has no Pokemon called ${event.pokemon}.`;
    case "used move":
      return `${event.pokemon} used ${event.move}.`;
    case "struggled":
      return `${event.pokemon} has no moves left. It struggles, and hurts itself for ${event.damage}.`;
    case "hit": {
      const { pokemon, damage, effectiveness, isCritical } = event;
      const effect =
        effectiveness > 1 ? "It's super effective! " : effectiveness < 1 ? "It's not very effective. " : "";
      return `${isCritical ? "A critical hit! " : ""}${effect}${pokemon} takes ${damage} damage.`;
    }
    case "fainted":
      return `${event.pokemon} fainted!`;
    case "skipped":
      return `${event.trainer} loses the turn.`;
    case "out of turns":
      return "Time is up. The larger share of health left wins.";
    case "won":
      return `${event.trainer} wins the battle!`;
    case "drawn":
      return "The battle is a draw.";
  }
}

// The SDK is compiled without the types of Node or of a browser.
declare const console: { log(message: string): void };

let listener: Listener = (event) => console.log(messageOf(event));

export function announce(event: GameEvent): void {
  listener(event);
}

/** Events are printed with `console.log`. While `action` runs, they go to your listener instead. */
export function withListener<Result>(replacement: Listener, action: () => Result): Result {
  const previous = listener;
  listener = replacement;
  try {
    return action();
  } finally {
    listener = previous;
  }
}

/** Runs `action` without printing its events. */
export const quietly = <Result>(action: () => Result): Result => withListener(() => undefined, action);
