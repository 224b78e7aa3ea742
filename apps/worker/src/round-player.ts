import { messageOf } from "@clanmelee/engine/wording";
import type { Entrant, RoundRecord, Usage } from "@clanmelee/engine";
import { CannotFitError } from "@clanmelee/runner";
import {
  endEvaluation,
  finishIfComplete,
  fromJson,
  isSparring,
  outageOf,
  outlastOutage,
  repeat,
  saveRound,
  UNDER_WAY,
  type Attempt,
  type Database,
  type RoundJob,
} from "@clanmelee/store";
import { LRUCache } from "lru-cache";
import type { WorkerContext } from "./context.ts";
import { scheduleOf, WITH_GAME, type EvaluationWithGame, type Schedule } from "./schedule.ts";

const EVALUATIONS_KEPT = 4;
const WATCH_EVERY_MS = 500;

interface Prepared extends Schedule {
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
  const schedule = scheduleOf(context, evaluation);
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
    ...fromJson<Entrant>(opponentJson ?? submission!.entrantJson!),
    name,
  }));
  return { ...schedule, evaluation, entrants };
}

export class RoundPlayer {
  readonly #context: WorkerContext;
  readonly #db: Database;
  /** What an evaluation plays never changes, so it is read once. */
  readonly #prepared: LRUCache<string, Prepared>;

  constructor(context: WorkerContext) {
    this.#context = context;
    this.#db = context.store.db;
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
      this.#context.log.debug(job, "A round starts.");
      const played = await this.#playWhileWanted(job, prepared, signal);
      if (!played) return;
      await outlastOutage(() => saveRound(this.#db, job.evaluationId, played.record, played.usage), signal);
      this.#context.log.debug(job, "A round is stored.");
      await outlastOutage(() => finishIfComplete(this.#db, prepared.evaluation), signal);
    } catch (error) {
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

  /** Undefined if the evaluation ended meanwhile. */
  async #playWhileWanted(job: RoundJob, prepared: Prepared, stopping: AbortSignal): Promise<Played | undefined> {
    const { game, settings, plans, entrants, evaluation } = prepared;
    const unwanted = new AbortController();
    const signal = AbortSignal.any([stopping, unwanted.signal]);
    const watch = async (): Promise<void> => {
      if (!(await this.#isWanted(job))) unwanted.abort();
    };
    await using _watching = repeat("Watching an evaluation", WATCH_EVERY_MS, watch, this.#context.log);
    try {
      let usage: Usage | undefined;
      const record = await this.#context.runner.playRound(
        {
          game,
          settings,
          plan: plans[job.round - 1]!,
          entrants,
          givesWay: isSparring(evaluation),
          onPlayed: (used) => (usage = used),
        },
        signal,
      );
      // The signal that stops this process may have hit the round's child too, and spoilt the record.
      signal.throwIfAborted();
      return { record, usage };
    } catch (error) {
      if (unwanted.signal.aborted) return undefined;
      throw error;
    }
  }
}
