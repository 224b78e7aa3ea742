import {
  Adventurer,
  findPath,
  isOpen,
  samePosition,
  tileAt,
  type Action,
  type Position,
  type Situation,
} from "@clanmelee/sdk/dungeon";

export default class Magpie extends Adventurer {
  readonly name = "Magpie";

  act(situation: Situation): Action {
    const { me, items } = situation;
    const glitters = (square: Position): boolean => items.some((item) => samePosition(item, square));
    const isExit = (square: Position): boolean => tileAt(situation, square) === "exit";
    const isFree = (square: Position): boolean => isOpen(situation, square);
    // With luck, a boulder on such a square gives way.
    const isSolidGround = (square: Position): boolean => isExit(square) || tileAt(situation, square) === "floor";
    const steps =
      findPath(situation, me, glitters, isFree) ??
      findPath(situation, me, isExit, isFree) ??
      findPath(situation, me, isExit, isSolidGround);
    return steps?.[0] ?? "wait";
  }
}
