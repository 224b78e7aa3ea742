import { repeat, UNDER_WAY, type Database } from "@clanmelee/store";
import type { FastifyBaseLogger, FastifyReply } from "fastify";
import type { EvaluationEvent } from "./schemas.ts";

const LOOK_EVERY_MS = 400;
/** Each viewer who is told fetches the evaluation, so a crowd is told in turns. Of an ending, all are told at once. */
const TOLD_AT_A_LOOK = 40;

type Stream = FastifyReply["sse"];

const isUnderWay = ({ status }: EvaluationEvent): boolean => UNDER_WAY.status.in.some((open) => open === status);

/**
 * Tells viewers when an evaluation changes. It watches the database, which every process shares, with one query for
 * all the evaluations that have viewers.
 */
export class Audiences implements AsyncDisposable {
  readonly #db: Database;
  readonly #watch: AsyncDisposable;
  /** By evaluation, with what each viewer was last told. Those who were told longest ago come first. */
  readonly #audiences = new Map<string, Map<Stream, string>>();
  #isClosing = false;

  constructor(db: Database, log: FastifyBaseLogger) {
    this.#db = db;
    this.#watch = repeat("Watching evaluations", LOOK_EVERY_MS, () => this.#update(), log);
  }

  /** Sends the present state at once, so that a viewer who reconnects has missed nothing. */
  async join(id: string, stream: Stream): Promise<void> {
    const state = (await this.#read([id])).get(id)!;
    if (!stream.isConnected) return;
    const audience = this.#audiences.get(id) ?? new Map<Stream, string>();
    this.#audiences.set(id, audience);
    stream.keepAlive();
    stream.onClose(() => {
      audience.delete(stream);
      if (audience.size === 0) this.#audiences.delete(id);
    });
    this.#tell(audience, stream, state);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#isClosing = true;
    for (const audience of this.#audiences.values()) for (const stream of audience.keys()) stream.close();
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
    if (this.#audiences.size === 0) return;
    // Whoever joins during the query may know more than it will.
    const waiting = new Map(
      Array.from(this.#audiences, ([id, audience]) => [id, { audience, streams: [...audience.keys()] }]),
    );
    for (const [id, state] of await this.#read([...waiting.keys()])) {
      const { audience, streams } = waiting.get(id)!;
      const news = JSON.stringify(state);
      const behind = streams.filter((stream) => audience.get(stream) !== news);
      for (const stream of isUnderWay(state) ? behind.slice(0, TOLD_AT_A_LOOK) : behind) {
        this.#tell(audience, stream, state);
      }
    }
  }

  #tell(audience: Map<Stream, string>, stream: Stream, state: EvaluationEvent): void {
    if (!stream.isConnected) return;
    const news = JSON.stringify(state);
    audience.delete(stream);
    audience.set(stream, news);
    // Not awaited: one slow viewer must not hold up the others.
    stream.send(news).catch(() => stream.close());
    if (this.#isClosing || !isUnderWay(state)) stream.close();
  }
}
