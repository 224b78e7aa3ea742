import { readUpload, type Upload } from "@clanmelee/compiler";
import {
  describeShortage,
  memoryOptionFor,
  NO_NAME,
  type Entrant,
  type Game,
  type GameSettings,
  type RoundOutcome,
  type RoundRecord,
} from "@clanmelee/engine";
import { CannotFitError, mostBytesWithin } from "@clanmelee/sandbox";
import pMap from "p-map";
import { starterTemplateOf } from "./built-files.ts";
import { candidateAt, PACKAGES_AT_ONCE, type Candidate } from "./candidates.ts";
import { check, type CheckResult } from "./check/check.ts";
import { Pool, type PoolOptions, type RoundRequest } from "./pool.ts";
import { prepare, type CheckOptions } from "./prepare.ts";

/** With this many, a small round is at hand when a large one has to wait for memory. */
const MAX_WAITING_ROUNDS = 32;

type Location = string | Candidate;

const asCandidate = (location: Location): Candidate =>
  typeof location === "string" ? candidateAt(location) : location;

/** Checks packages and plays rounds, as many at once as the cores and the memory allow. */
export class Runner {
  readonly #pool: Pool;

  constructor(options: PoolOptions = {}) {
    this.#pool = new Pool(options);
  }

  get jobs(): number {
    return this.#pool.jobs;
  }

  /** What all round processes together may use. */
  get memoryBytes(): number {
    return this.#pool.memoryBytes;
  }

  /** The most memory that any round process has held. */
  get peakBytes(): number {
    return this.#pool.peakBytes;
  }

  /** A check goes ahead of waiting rounds. It throws only for failures of the platform. */
  checkUpload(game: Game, settings: GameSettings, upload: Upload, options?: CheckOptions): Promise<CheckResult> {
    const candidate: Candidate = { name: NO_NAME, read: () => readUpload(upload) };
    return check(this.#pool, { game, settings }, candidate, options);
  }

  checkLocation(game: Game, settings: GameSettings, location: Location): Promise<CheckResult> {
    this.#pool.warmUp(2);
    return check(this.#pool, { game, settings }, asCandidate(location));
  }

  /** Whether checks work here at all. */
  async canCheck(game: Game, settings: GameSettings): Promise<boolean> {
    const checked = await this.checkLocation(game, settings, starterTemplateOf(game)).catch(() => undefined);
    return checked !== undefined;
  }

  /** Loads the entrants at these locations, in the same order. Pass them through `lineUp` before playing. */
  async load(game: Game, settings: GameSettings, locations: readonly Location[]): Promise<Entrant[]> {
    this.#pool.warmUp(locations.length);
    const loadOne = async (location: Location): Promise<Entrant> =>
      (await prepare(this.#pool, { game, settings }, asCandidate(location))).entrant;
    return pMap(locations, loadOne, { concurrency: PACKAGES_AT_ONCE });
  }

  /** Throws a `CannotFitError` if the round does not fit in memory, and no entrant's sitting out would mend that. */
  async playRound(request: RoundRequest, signal?: AbortSignal): Promise<RoundRecord> {
    const { game, settings, plan, entrants, needsEveryone, priority } = request;
    const footprints = entrants.map(({ footprint }) => footprint);
    const shortage = !needsEveryone && describeShortage(game, [plan], footprints, this.memoryBytes);
    if (shortage) throw new CannotFitError(shortage);

    const played = await this.#pool.run<RoundOutcome>("play", request, { isRound: true, priority, signal });
    const { value, faults, logs, satOut, heldBytes } = played;
    const record = { round: plan.round, tier: plan.tier, ...value, faults, logs };
    if (satOut.length === 0) return record;
    const neededBytes = heldBytes + satOut.length * mostBytesWithin(game.memoryLimitBytes(plan, settings));
    return {
      ...record,
      satOut: { entrants: satOut, neededMb: memoryOptionFor(Math.max(neededBytes, this.memoryBytes + 1)) },
    };
  }

  /** Starts the largest rounds first, so that the small ones fill the cores at the end. */
  async playRounds(
    requests: readonly RoundRequest[],
    onPlayed?: (request: RoundRequest) => void,
  ): Promise<RoundRecord[]> {
    const records: RoundRecord[] = [];
    const largestFirst = [...requests.entries()].sort(([, a], [, b]) => b.plan.cost - a.plan.cost);
    await pMap(
      largestFirst,
      async ([index, request]) => {
        records[index] = await this.playRound(request);
        onPlayed?.(request);
      },
      { concurrency: MAX_WAITING_ROUNDS + this.jobs },
    );
    return records;
  }

  close(): Promise<void> {
    return this.#pool.close();
  }
}
