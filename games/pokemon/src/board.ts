// The memory through which a seat is shown a battle. The game writes it, and the driver reads it.
import type { RandomState } from "@clanmelee/engine/random";
import {
  BELT_SIZE,
  createPokemon,
  SPECIES,
  type Battle,
  type BattleView,
  type Pokemon,
  type Species,
} from "@clanmelee/sdk/pokemon";

const [TURN, HIDDEN, RANDOM_STATE, MINE] = [0, 1, 2, 6];
/** Species, health, and the power points of three moves. */
const POKEMON_WORDS = 5;
/** A list starts with its length and the place of the Pokemon that is out. */
const FOES = MINE + 2 + BELT_SIZE * POKEMON_WORDS;

export const BOARD_BYTES = Int32Array.BYTES_PER_ELEMENT * (FOES + (FOES - MINE));

function writeList(board: Int32Array, start: number, list: readonly Pokemon[], active: Pokemon): void {
  let word = start;
  board[word++] = list.length;
  board[word++] = list.indexOf(active);
  for (const { name, hitPoints, moves } of list) {
    board[word++] = SPECIES.indexOf(name as Species);
    board[word++] = hitPoints;
    for (const { pp } of moves) board[word++] = pp;
  }
}

function readList(board: Int32Array, start: number): Pokemon[] {
  const list: Pokemon[] = [];
  for (let word = start + 2; list.length < board[start]!;) {
    const pokemon = createPokemon(SPECIES[board[word++]!]!);
    pokemon.hitPoints = board[word++]!;
    for (let move = 0; move < pokemon.moves.length; move++) pokemon.moves[move]!.pp = board[word++]!;
    list.push(pokemon);
  }
  return list;
}

/** Writes what the trainer who acts next may see. */
export function writeView(board: Int32Array, { turn, current, waiting }: Battle): void {
  board[TURN] = turn;
  board[HIDDEN] = waiting.team.length - waiting.revealed.length;
  writeList(board, MINE, current.team, current.active);
  writeList(board, FOES, waiting.revealed, waiting.active);
}

export function readView(board: Int32Array): BattleView {
  const team = readList(board, MINE);
  const revealed = readList(board, FOES);
  return {
    turn: board[TURN]!,
    me: { active: team[board[MINE + 1]!]!, team },
    foe: { active: revealed[board[FOES + 1]!]!, revealed, hidden: board[HIDDEN]! },
  };
}

export const writeRandomState = (board: Int32Array, state: RandomState): void => board.set(state, RANDOM_STATE);

export const readRandomState = (board: Int32Array): RandomState => [
  board[RANDOM_STATE]!,
  board[RANDOM_STATE + 1]!,
  board[RANDOM_STATE + 2]!,
  board[RANDOM_STATE + 3]!,
];
