import { Adventurer, findPath, isOpen, tileAt, type Action, type Situation } from "@clanmelee/sdk/dungeon";

export default class MyAdventurer extends Adventurer {
  readonly name = "My Adventurer";

  // Called once a tick, with everything that a person at the screen would see.
  // TODO: push the boulder in level 2, collect treasure from level 3, and fill the pit in level 4.
  act(situation: Situation): Action {
    const steps = findPath(
      situation,
      situation.me,
      (square) => tileAt(situation, square) === "exit",
      (square) => isOpen(situation, square),
    );
    return steps?.[0] ?? "wait";
  }
}
