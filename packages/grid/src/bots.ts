import type { Seat } from "@clanmelee/engine";
import { Mistakes } from "@clanmelee/engine/bots";
import { moveAt, recordMove } from "./recording.ts";

/** One entrant's run through a game that it plays alone. */
export interface SoloGame<Move> {
  /** The driver answers with a move's index in this list. */
  moves: readonly Move[];
  isOver(): boolean;
  /** Returns why the move was illegal, if it was. */
  apply(move: Move): string | undefined;
  /** Describes the present state, such as "in tick 4, at x 1, y 2". */
  situation(): string;
}

/**
 * Plays a loaded bot until the game is over or the bot forfeits, and returns the recording. `ask` shows the bot what it
 * may see, and returns the reply of `seat.call`. Turns count from 1.
 */
export function playSolo<Move>(seat: Seat, game: SoloGame<Move>, ask: (turn: number) => unknown): string {
  const letters: string[] = [];
  const mistakes = new Mistakes(seat);
  while (!seat.fault && !game.isOver()) {
    const turn = letters.length + 1;
    const reply = ask(turn);
    const move = typeof reply === "number" ? game.moves[reply] : undefined;
    if (seat.fault || move === undefined) {
      if (!seat.fault) seat.forfeit(turn, "invalid", "The answer was not a move. Do not replace built-in functions.");
      // Where time or memory ran out depends on the machine, so the result must not show it.
      if (!seat.stoppedAtCause) return "";
      seat.explainFault(`This was ${game.situation()}.`);
      break;
    }
    const situation = mistakes.isLogging ? game.situation() : undefined;
    const complaint = game.apply(move);
    letters.push(recordMove(game.moves, move));
    if (complaint !== undefined) mistakes.add(() => `A move was wasted ${situation}: ${complaint}`);
  }
  mistakes.logTotal("wasted move");
  return letters.join("");
}

/** Replays a recording as lines of text. Repeats of one move with the same outcome share a line. */
export function narrateSolo<Move extends string>(game: SoloGame<Move>, recording: string): string[] {
  const stretches: { situation: string; move: Move; complaint: string | undefined; count: number }[] = [];
  for (let position = 0; position < recording.length; position++) {
    const situation = game.situation();
    const move = moveAt(game.moves, recording, position)!;
    const complaint = game.apply(move);
    const last = stretches.at(-1);
    if (last?.move === move && last.complaint === complaint) last.count++;
    else stretches.push({ situation, move, complaint, count: 1 });
  }
  return stretches.map(({ situation, move, complaint, count }) => {
    return `  ${situation}: ${move}${count > 1 ? ` × ${count}` : ""}${complaint ? `, wasted: ${complaint}` : ""}`;
  });
}
