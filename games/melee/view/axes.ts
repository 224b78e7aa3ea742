import { scaleLinear, scaleSqrt, scaleSymlog, type ScaleContinuousNumeric } from "d3-scale";

export interface Axis {
  place: ScaleContinuousNumeric<number, number>;
  ticks: number[];
}

const LARGEST_LINEAR = 2000;
const FEW_TURNS = 20;
const TICK_GAP = 34;

const powersOfTen = (upTo: number): number[] => Array.from({ length: String(upTo).length }, (_, power) => 10 ** power);

/** In a long round most happens in the first turns, so they get most of the room. */
export function turnAxis(lastTurn: number, range: number[]): Axis {
  const place = (lastTurn > FEW_TURNS ? scaleSqrt : scaleLinear)([0, Math.max(1, lastTurn)], range);
  const ticks = [0];
  const candidates =
    lastTurn > FEW_TURNS
      ? powersOfTen(lastTurn).flatMap((power) => [power, 2 * power, 5 * power])
      : place.ticks(lastTurn);
  for (const turn of candidates) {
    if (turn <= lastTurn && place(turn) - place(ticks.at(-1)!) > TICK_GAP) ticks.push(turn);
  }
  return { place, ticks };
}

/** Logarithmic for large rounds, whose last hundred members matter as much as their first million. */
export function strengthAxis(most: number, range: number[]): Axis & { isLogarithmic: boolean } {
  if (most > LARGEST_LINEAR) {
    return { place: scaleSymlog([0, most], range), ticks: [0, ...powersOfTen(most).slice(1)], isLogarithmic: true };
  }
  const place = scaleLinear([0, Math.max(1, most)], range).nice(4);
  return { place, ticks: place.ticks(4).filter(Number.isInteger), isLogarithmic: false };
}
