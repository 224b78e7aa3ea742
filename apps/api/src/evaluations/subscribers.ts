import { repeat, UNDER_WAY, type Database } from "@clanmelee/store";
import type { FastifyBaseLogger, FastifyReply } from "fastify";
import type { EvaluationEvent } from "./schemas.ts";

const POLL_EVERY_MS = 400;
/** Each viewer who is told fetches the evaluation, so a crowd is told in turns. Of an ending, all are told at once. */
const NOTIFIED_PER_POLL = 40;

type Stream = FastifyReply["sse"];

const isUnderWay = ({ status }: EvaluationEvent): boolean => UNDER_WAY.status.in.some((open) => open === status);

/**
 * Tells viewers when an evaluation changes. It watches the database, which every process shares, with one query for
 * all the evaluations that have viewers.
 */
export class Subscribers implements AsyncDisposable {
  readonly #db: Database;
  readonly #watch: AsyncDisposable;
  /** By evaluation, with what each viewer was last told. Those who were told longest ago come first. */
  readonly #byEvaluation = new Map<string, Map<Stream, string>>();
  #isClosing = false;

  constructor(db: Database, log: FastifyBaseLogger) {
    this.#db = db;
    this.#watch = repeat("Watching evaluations", POLL_EVERY_MS, () => this.#update(), log);
  }

  /** Sends the present state at once, so that a viewer who reconnects has missed nothing. */
  async add(id: string, stream: Stream): Promise<void> {
    const state = (await this.#read([id])).get(id)!;
    if (!stream.isConnected) return;
    const viewers = this.#byEvaluation.get(id) ?? new Map<Stream, string>();
    this.#byEvaluation.set(id, viewers);
    stream.keepAlive();
    stream.onClose(() => {
      viewers.delete(stream);
      if (viewers.size === 0) this.#byEvaluation.delete(id);
    });
    this.#notify(viewers, stream, state);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#isClosing = true;
    for (const viewers of this.#byEvaluation.values()) for (const stream of viewers.keys()) stream.close();
    await this.#watch[Symbol.asyncDispose]();
  }

  async #read(ids: string[]): Promise<Map<string, EvaluationEvent>> {
    const rows = await this.#db.$queryRaw<(EvaluationEvent & { id: string })[]>`
      SELECT e.id, replace(e.status::text, 'waiting', 'queued') AS status,
        (SELECT count(*)::int FROM "Round" r WHERE r."evaluationId" = e.id) AS "roundsPlayed"
      FROM "Evaluation" e
      WHERE e.id = ANY(${ids}::uuid[])`;
    return new Map(rows.map(({ id, ...state }) => [id, state]));
  }

  async #update(): Promise<void> {
    if (this.#byEvaluation.size === 0) return;
    // Whoever subscribes during the query may know more than it will.
    const waiting = new Map(
      Array.from(this.#byEvaluation, ([id, viewers]) => [id, { viewers, streams: [...viewers.keys()] }]),
    );
    for (const [id, state] of await this.#read([...waiting.keys()])) {
      const { viewers, streams } = waiting.get(id)!;
      const message = JSON.stringify(state);
      const behind = streams.filter((stream) => viewers.get(stream) !== message);
      for (const stream of isUnderWay(state) ? behind.slice(0, NOTIFIED_PER_POLL) : behind) {
        this.#notify(viewers, stream, state);
      }
    }
  }

  #notify(viewers: Map<Stream, string>, stream: Stream, state: EvaluationEvent): void {
    if (!stream.isConnected) return;
    const message = JSON.stringify(state);
    viewers.delete(stream);
    viewers.set(stream, message);
    // Not awaited: one slow viewer must not hold up the others.
    stream.send(message).catch(() => stream.close());
    if (this.#isClosing || !isUnderWay(state)) stream.close();
  }
}
