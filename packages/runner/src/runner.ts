import type { Entrant, Game, GameSettings, RoundOutcome, RoundRecord } from "@clanmelee/engine";
import { packageNameOf, readUpload, type Upload } from "@clanmelee/sandbox/package";
import pMap from "p-map";
import { candidateAt, PACKAGES_AT_ONCE, type Candidate } from "./candidates.ts";
import { check, type CheckResult } from "./check/check.ts";
import { Pool, type PoolOptions, type RoundRequest } from "./pool.ts";
import { prepare } from "./prepare.ts";

/** Enough for a small round to be at hand when a large one has to wait for memory. */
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

  /** Goes ahead of waiting rounds. It throws only for failures of the platform. */
  checkUpload(game: Game, settings: GameSettings, upload: Upload, signal?: AbortSignal): Promise<CheckResult> {
    const candidate: Candidate = { name: packageNameOf(upload.fileName), read: () => readUpload(upload) };
    return check(this.#pool, { game, settings }, candidate, signal);
  }

  checkLocation(game: Game, settings: GameSettings, location: Location): Promise<CheckResult> {
    this.#pool.warmUp(2);
    return check(this.#pool, { game, settings }, asCandidate(location));
  }

  /** The entrants at these locations, in the same order. Pass them through `lineUp` before playing. */
  async load(game: Game, settings: GameSettings, locations: readonly Location[]): Promise<Entrant[]> {
    this.#pool.warmUp(locations.length);
    const loadOne = async (location: Location): Promise<Entrant> =>
      (await prepare(this.#pool, { game, settings }, asCandidate(location))).entrant;
    return pMap(locations, loadOne, { concurrency: PACKAGES_AT_ONCE });
  }

  async playRound(request: RoundRequest, signal?: AbortSignal): Promise<RoundRecord> {
    const { value, faults, logs } = await this.#pool.run<RoundOutcome>("play", request, { urgent: false, signal });
    return { round: request.plan.round, tier: request.plan.tier, ...value, faults, logs };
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
