import { sumOf } from "@clanmelee/engine";
import { SingleBar } from "cli-progress";
import prettyMilliseconds from "pretty-ms";
import { counted } from "./text.ts";

/**
 * Progress is weighted by the rounds' expected work, since the largest takes hundreds of times as long as the smallest.
 */
export class Progress {
  readonly #bar = new SingleBar({
    format: "{bar} {percentage}%  {played} of {rounds} rounds  {left}",
    barCompleteChar: "█",
    barIncompleteChar: "░",
    barsize: 30,
    stream: process.stderr,
    clearOnComplete: true,
    linewrap: true,
    noTTYOutput: true,
    notTTYSchedule: 5000,
  });
  readonly #started = performance.now();
  readonly #rounds: number;
  readonly #totalCost: number;
  #played = 0;
  #playedCost = 0;

  constructor(costs: number[]) {
    this.#rounds = costs.length;
    this.#totalCost = sumOf(costs, (cost) => cost);
    this.#bar.start(this.#totalCost, 0, { played: 0, rounds: this.#rounds, left: "estimating the time left" });
  }

  advance(cost: number): void {
    this.#playedCost += cost;
    const leftMs = (performance.now() - this.#started) * (this.#totalCost / this.#playedCost - 1);
    const left = `${prettyMilliseconds(Math.ceil(leftMs / 1000) * 1000, { unitCount: 2 })} left`;
    this.#bar.update(this.#playedCost, { played: ++this.#played, left: leftMs > 0 ? left : "" });
  }

  finish(peakBytes: number): void {
    this.stop();
    const took = prettyMilliseconds(performance.now() - this.#started);
    console.error(
      `Played ${counted(this.#rounds, "round")} in ${took}, in at most ${Math.ceil(peakBytes / 1e6)} MB a process.`,
    );
  }

  stop(): void {
    this.#bar.stop();
  }
}
