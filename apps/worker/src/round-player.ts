import { messageOf } from "@clanmelee/messages";
import { expectedRoundBytes, type Entrant, type RoundRecord, type Usage } from "@clanmelee/engine";
import { CannotFitError } from "@clanmelee/runner";
import { finishIfComplete } from "@clanmelee/grading";
import {
  endEvaluation,
  entrantOf,
  opponentOf,
  LeftToOthers,
  outageOf,
  retryDuringOutage,
  priorityOf,
  saveRound,
  UNDER_WAY,
  type Attempt,
  type Database,
  type RoundJob,
} from "@clanmelee/store";
import { LRUCache } from "lru-cache";
import type { WorkerContext } from "./context.ts";
import { LargeJobs } from "./large-jobs.ts";
import { planEvaluation, WITH_GAME, type EvaluationPlan, type EvaluationWithGame } from "./plan.ts";
import { whileWanted } from "./while-wanted.ts";

const EVALUATIONS_KEPT = 4;

interface Prepared extends EvaluationPlan {
  evaluation: EvaluationWithGame;
  entrants: Entrant[];
}

interface Played {
  record: RoundRecord;
  usage: Usage | undefined;
}

async function prepare(context: WorkerContext, id: string): Promise<Prepared> {
  const { db } = context.store;
  const evaluation = await db.evaluation.findUniqueOrThrow({ where: { id }, include: WITH_GAME });
  const plan = planEvaluation(context, evaluation);
  const entries = await db.entry.findMany({
    where: { evaluationId: id },
    orderBy: { position: "asc" },
    select: { name: true, opponentJson: true, submission: { select: { entrantJson: true } } },
  });
  await db.evaluation.updateMany({
    where: { id, status: "queued" },
    data: { status: "running", startedAt: new Date() },
  });
  const entrants = entries.map(({ name, opponentJson, submission }) => ({
    ...(opponentOf({ opponentJson }) ?? entrantOf(submission!)!),
    name,
  }));
  return { ...plan, evaluation, entrants };
}

export class RoundPlayer {
  readonly #context: WorkerContext;
  readonly #db: Database;
  readonly #largeJobs: LargeJobs;
  /** What an evaluation plays never changes, so it is read once. */
  readonly #prepared: LRUCache<string, Prepared>;

  constructor(context: WorkerContext) {
    this.#context = context;
    this.#db = context.store.db;
    this.#largeJobs = new LargeJobs(context);
    this.#prepared = new LRUCache({
      max: EVALUATIONS_KEPT,
      ignoreFetchAbort: true,
      fetchMethod: (id) => prepare(context, id),
    });
  }

  async handle(job: RoundJob, { signal, isLast }: Attempt): Promise<void> {
    try {
      if (!(await this.#isWanted(job))) return;
      const prepared = await this.#prepared.forceFetch(job.evaluationId);
      const { log } = this.#context;
      const played = await whileWanted(
        () => this.#isWanted(job),
        signal,
        log,
        (wanted) => this.#play(job, prepared, wanted),
      );
      if (!played) return;
      await retryDuringOutage(() => saveRound(this.#db, job.evaluationId, played.record, played.usage), signal);
      log.debug(job, "A round is stored.");
      await retryDuringOutage(() => finishIfComplete(this.#db, prepared.evaluation), signal);
    } catch (error) {
      if (error instanceof LeftToOthers) throw error;
      if (!signal.aborted && !outageOf(error) && (isLast || error instanceof CannotFitError)) {
        const failure = `Round ${job.round} could not be played. ${messageOf(error)}`;
        await endEvaluation(this.#db, job.evaluationId, { status: "failed", failure });
      }
      throw error;
    }
  }

  async #isWanted({ evaluationId, round }: RoundJob): Promise<boolean> {
    const where = { id: evaluationId, ...UNDER_WAY, rounds: { none: { round } } };
    return (await this.#db.evaluation.count({ where })) > 0;
  }

  #play(
    job: RoundJob,
    { game, settings, rounds, entrants, evaluation }: Prepared,
    signal: AbortSignal,
  ): Promise<Played> {
    const { runner, log } = this.#context;
    const plan = rounds[job.round - 1]!;
    const footprints = entrants.map(({ footprint }) => footprint);
    const key = `${job.evaluationId} ${job.round}`;
    return this.#largeJobs.run(key, expectedRoundBytes(game, plan, footprints), async (needsEveryone) => {
      log.debug(job, "A round starts.");
      let usage: Usage | undefined;
      const request = { game, settings, plan, entrants, needsEveryone, priority: priorityOf(evaluation) };
      const record = await runner.playRound({ ...request, onPlayed: (used) => (usage = used) }, signal);
      return { record, usage };
    });
  }
}
