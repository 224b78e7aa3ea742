import { gzipSync } from "node:zlib";
import { negotiate } from "@fastify/accept-negotiator";
import type { Database } from "@clanmelee/store";
import type { FastifyReply, FastifyRequest } from "fastify";
import { LRUCache } from "lru-cache";
import { tokenOf } from "../accounts/tokens.ts";
import type { Viewer } from "../evaluations/viewer.ts";
import type { Api } from "../http/api.ts";
import { Boards, writeBoard, type Board } from "./boards.ts";

const ADMITTED_FOR_MS = 5000;
const READERS_KEPT = 2000;

/** A caller whom the access rules have just let see a leaderboard, with the answer that they last got. */
interface Reader {
  tournamentId: string;
  viewer: Viewer;
  answer?: { board: Board; isZipped: boolean; body: Buffer };
}

const isLeaderboard = ({ method, routeOptions }: FastifyRequest): boolean =>
  method === "GET" && routeOptions.config.isLeaderboard === true;
const keyOf = (request: FastifyRequest): string => JSON.stringify([request.url, tokenOf(request)]);

declare module "fastify" {
  interface FastifyContextConfig {
    /** Its handler is `api.leaderboards.send`. */
    isLeaderboard?: boolean;
  }
  interface FastifyInstance {
    leaderboards: Leaderboards;
  }
}

/**
 * Answers a crowd without a query for each. What a caller has changed or learnt through this process shows at once.
 * What happens elsewhere shows within 0.25 s, and an end of access within 5 s.
 */
export class Leaderboards {
  readonly #boards: Boards;
  readonly #readers = new LRUCache<string, Reader>({ max: READERS_KEPT, ttl: ADMITTED_FOR_MS, ttlAutopurge: true });
  #lastWriteAt = 0;

  /** Its hook must come before the one that checks access. */
  constructor(api: Api, db: Database) {
    this.#boards = new Boards(db);
    api.addHook("onRequest", async (request, reply) => {
      const reader = isLeaderboard(request) && this.#readers.get(keyOf(request));
      return reader ? this.#answer(reader, reply) : undefined;
    });
    api.addHook("onSend", (request, reply, _payload, done) => {
      const hasWritten =
        !["GET", "HEAD"].includes(request.method) && (reply.statusCode < 400 || reply.statusCode >= 500);
      if (hasWritten) this.#forgetReaders();
      if (hasWritten || request.routeOptions.url?.includes("/evaluations")) this.#boards.expire();
      done();
    });
  }

  /** For a caller who has passed the access rules. */
  send(reply: FastifyReply, tournamentId: string, { user, isStaff }: Viewer): Promise<void> {
    const reader = { tournamentId, viewer: { user, isStaff } };
    // The rules may have been applied as early as the request came, and so before a logout.
    const ageMs = reply.elapsedTime;
    // Spread out, so that a crowd is not checked again all at once.
    const ttl = Math.floor(ADMITTED_FOR_MS * (1 - Math.random() / 2) - ageMs);
    if (ttl > 0 && performance.now() - ageMs > this.#lastWriteAt)
      this.#readers.set(keyOf(reply.request), reader, { ttl });
    return this.#answer(reader, reply);
  }

  #forgetReaders(): void {
    this.#lastWriteAt = performance.now();
    if (this.#readers.size > 0) this.#readers.clear();
  }

  async #answer(reader: Reader, reply: FastifyReply): Promise<void> {
    const board = await this.#boards.get(reader.tournamentId, reader.viewer.isStaff);
    const isZipped = negotiate(reply.request.headers["accept-encoding"] ?? "", ["gzip"]) !== null;
    if (reader.answer?.board !== board || reader.answer.isZipped !== isZipped) {
      const json = writeBoard(board, reader.viewer);
      reader.answer = { board, isZipped, body: isZipped ? gzipSync(json, { level: 1 }) : Buffer.from(json) };
    }
    await reply
      .type("application/json; charset=utf-8")
      .headers({ vary: "accept-encoding", ...(isZipped && { "content-encoding": "gzip" }) })
      .send(reader.answer.body);
  }
}
