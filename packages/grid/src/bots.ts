import type { Seat } from "@clanmelee/engine";
import { Mistakes } from "@clanmelee/engine/bots";
import { recordMove } from "./recording.ts";

/** One entrant's way through a game that it plays alone. */
export interface Course<Move> {
  /** The driver answers with a move's place in this list. */
  moves: readonly Move[];
  isOver(): boolean;
  /** Shows the bot what it may see, and returns the reply of `seat.call`. */
  ask(turn: number): unknown;
  /** Returns why the move was illegal, if it was. */
  apply(move: Move): string | undefined;
  /** Such as "on tick 4, at (1, 2)". */
  situation(): string;
}

/** Plays a loaded bot until the course is over or the bot forfeits, and returns the recording. Turns count from 1. */
export function runCourse<Move>(seat: Seat, course: Course<Move>): string {
  const letters: string[] = [];
  const mistakes = new Mistakes(seat);
  while (!seat.fault && !course.isOver()) {
    const turn = letters.length + 1;
    const reply = course.ask(turn);
    const move = typeof reply === "number" ? course.moves[reply] : undefined;
    if (seat.fault || move === undefined) {
      if (!seat.fault) seat.forfeit(turn, "invalid", "The answer was not a move. Do not replace built-in functions.");
      // Where time or memory ran out depends on the machine, so the result must not show it.
      if (!seat.stoppedAtCause) return "";
      seat.explainFault(`This was ${course.situation()}.`);
      break;
    }
    const situation = mistakes.isTelling ? course.situation() : undefined;
    const complaint = course.apply(move);
    letters.push(recordMove(course.moves, move));
    if (complaint !== undefined) mistakes.add(() => `A move was wasted ${situation}: ${complaint}`);
  }
  mistakes.sumUp("wasted move");
  return letters.join("");
}
