// The shared memory through which a seat is shown a battle. The game writes it, and the driver reads it.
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
/** A Pokemon takes a word each for its species, its health and the power points of its three moves. */
const POKEMON_WORDS = 5;
/** A list starts with its length and the place of the Pokemon that is out. */
const FOES = MINE + 2 + BELT_SIZE * POKEMON_WORDS;

export const BUFFER_BYTES = Int32Array.BYTES_PER_ELEMENT * (FOES + (FOES - MINE));

function writeList(buffer: Int32Array, start: number, list: readonly Pokemon[], active: Pokemon): void {
  let word = start;
  buffer[word++] = list.length;
  buffer[word++] = list.indexOf(active);
  for (const { name, hitPoints, moves } of list) {
    buffer[word++] = SPECIES.indexOf(name as Species);
    buffer[word++] = hitPoints;
    for (const { pp } of moves) buffer[word++] = pp;
  }
}

function readList(buffer: Int32Array, start: number): Pokemon[] {
  const list: Pokemon[] = [];
  for (let word = start + 2; list.length < buffer[start]!;) {
    const pokemon = createPokemon(SPECIES[buffer[word++]!]!);
    pokemon.hitPoints = buffer[word++]!;
    for (let move = 0; move < pokemon.moves.length; move++) pokemon.moves[move]!.pp = buffer[word++]!;
    list.push(pokemon);
  }
  return list;
}

/** Writes what the trainer who acts next may see. */
export function writeView(buffer: Int32Array, { turn, current, waiting }: Battle): void {
  buffer[TURN] = turn;
  buffer[HIDDEN] = waiting.team.length - waiting.revealed.length;
  writeList(buffer, MINE, current.team, current.active);
  writeList(buffer, FOES, waiting.revealed, waiting.active);
}

export function readView(buffer: Int32Array): BattleView {
  const team = readList(buffer, MINE);
  const revealed = readList(buffer, FOES);
  return {
    turn: buffer[TURN]!,
    me: { active: team[buffer[MINE + 1]!]!, team },
    foe: { active: revealed[buffer[FOES + 1]!]!, revealed, hidden: buffer[HIDDEN]! },
  };
}

export const writeRandomState = (buffer: Int32Array, state: RandomState): void => buffer.set(state, RANDOM_STATE);

export const readRandomState = (buffer: Int32Array): RandomState => [
  buffer[RANDOM_STATE]!,
  buffer[RANDOM_STATE + 1]!,
  buffer[RANDOM_STATE + 2]!,
  buffer[RANDOM_STATE + 3]!,
];
