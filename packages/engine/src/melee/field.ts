import { healerBitOf, hitPointsOf, payablePoints } from "@clanmelee/sdk/internal";
import type { Board } from "./board.ts";

/** The true state of a melee, by position. The living stand together, clan by clan. No clan can reach any of it. */
export interface Field {
  states: Int32Array;
  partners: Int32Array;
  /** This turn's points: positive from a healer, negative from a warrior. */
  actions: Int16Array;
  coins: Int32Array;
}

/** Where one clan's living members stand on the field. */
export interface Company {
  board: Board;
  start: number;
  size: number;
}

/** The action of nobody, or of a member whose clan has forfeited. Its partner sits the turn out. */
export const ABSENT = 0x7fff;

/** One position is spare: with an odd number of members, nobody stands there, and whoever draws it sits out. */
export function createField(members: number): Field {
  const positions = members + 1;
  return {
    states: new Int32Array(positions),
    partners: new Int32Array(positions),
    actions: new Int16Array(positions),
    coins: new Int32Array((positions + 31) >> 5),
  };
}

export function showPartners({ states, partners }: Field, { board: { exchange }, start, size }: Company): void {
  for (let member = 0; member < size; member++) exchange[member] = states[partners[start + member]!]!;
}

export function collectAnswers({ states, actions }: Field, { board: { exchange }, start, size }: Company): void {
  for (let member = 0; member < size; member++) {
    const state = states[start + member]!;
    const sign = 2 * healerBitOf(state) - 1;
    actions[start + member] = Math.imul(sign, payablePoints(exchange[member]!, hitPointsOf(state)));
  }
}
