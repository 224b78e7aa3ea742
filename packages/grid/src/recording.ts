// A recording is a string with one letter for each move, which encodes its index in the game's list of moves.
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const CHECKPOINT_EVERY = 64;

export function recordMove<Move>(moves: readonly Move[], move: Move): string {
  return LETTERS[moves.indexOf(move)]!;
}

/** Returns undefined past the end, and for a letter that stands for no move. */
export function moveAt<Move>(moves: readonly Move[], recording: string, position: number): Move | undefined {
  return position < recording.length ? moves[LETTERS.indexOf(recording[position]!)] : undefined;
}

/** The functions that are needed to replay a recording. */
export interface Rules<State, Move> {
  moves: readonly Move[];
  /** Changes the state in place. */
  advance: (state: State, move: Move) => unknown;
  copy: (state: State) => State;
}

/** Gives the state after any number of moves. It keeps checkpoints, so that a jump costs only a few moves. */
export function timelineOf<State, Move>(
  rules: Rules<State, Move>,
  start: State,
  recording: string,
): (position: number) => State {
  const checkpoints = [rules.copy(start)];
  return (position) => {
    const nearest = Math.min(Math.floor(position / CHECKPOINT_EVERY), checkpoints.length - 1);
    const state = rules.copy(checkpoints[nearest]!);
    for (let played = nearest * CHECKPOINT_EVERY; played < position;) {
      rules.advance(state, moveAt(rules.moves, recording, played++)!);
      if (played === checkpoints.length * CHECKPOINT_EVERY) checkpoints.push(rules.copy(state));
    }
    return state;
  };
}
