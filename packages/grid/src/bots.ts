import type { Seat } from "@clanmelee/engine";
import { Mistakes } from "@clanmelee/engine/bots";
import { moveAt, recordMove } from "./recording.ts";

/** One entrant's way through a game that it plays alone. */
export interface Course<Move> {
  /** The driver answers with a move's place in this list. */
  moves: readonly Move[];
  isOver(): boolean;
  /** Returns why the move was illegal, if it was. */
  apply(move: Move): string | undefined;
  /** Such as "in tick 4, at x 1, y 2". */
  situation(): string;
}

/**
 * Plays a loaded bot until the course is over or the bot forfeits, and returns the recording. `ask` shows the bot what
 * it may see, and returns the reply of `seat.call`. Turns count from 1.
 */
export function runCourse<Move>(seat: Seat, course: Course<Move>, ask: (turn: number) => unknown): string {
  const letters: string[] = [];
  const mistakes = new Mistakes(seat);
  while (!seat.fault && !course.isOver()) {
    const turn = letters.length + 1;
    const reply = ask(turn);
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

/** Plays a recording again, with a line for each stretch of one move that was legal, or illegal for one reason. */
export function narrateCourse<Move extends string>(course: Course<Move>, recording: string): string[] {
  const stretches: { situation: string; move: Move; complaint: string | undefined; count: number }[] = [];
  for (let position = 0; position < recording.length; position++) {
    const situation = course.situation();
    const move = moveAt(course.moves, recording, position)!;
    const complaint = course.apply(move);
    const last = stretches.at(-1);
    if (last?.move === move && last.complaint === complaint) last.count++;
    else stretches.push({ situation, move, complaint, count: 1 });
  }
  return stretches.map(({ situation, move, complaint, count }) => {
    return `  ${situation}: ${move}${count > 1 ? ` × ${count}` : ""}${complaint ? `, wasted: ${complaint}` : ""}`;
  });
}
