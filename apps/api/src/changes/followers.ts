import type { Database } from "@clanmelee/store";
import type { FastifyReply } from "fastify";
import { interestIn, type Interest } from "../access/subjects.ts";
import { topic, type Topic } from "../access/topics.ts";
import type { ChangeFeed } from "./feed.ts";

/** Whoever is told reads again, so a crowd is told in turns: this many for each topic at each poll. */
const TOLD_PER_TURN = 25;
/** On deadline night a whole class waits for checks, and a place in their queue is not urgent. */
const TOLD_OF_QUEUE_PER_TURN = 8;

/** A topic, a time in milliseconds since 1970, or null for whatever the feed does not know of. */
type Cause = Topic | number | null;

/** It gets the time of the subject's last change. It must not wait for the stream to drain. */
type Tell = (changedAt: number) => void | Promise<void>;

interface Follower {
  reply: FastifyReply;
  subject: string;
  tell: Tell;
  hearsOf: Cause[];
  dependsOn: Cause[];
  admittedAt: number;
  toldAt: number;
  isBusy: boolean;
}

const causesOf = ({ topics, times, dependsOn }: Interest): Pick<Follower, "hearsOf" | "dependsOn"> => ({
  hearsOf: [...topics, ...times.map(Number), null],
  dependsOn: [...dependsOn, null],
});

/** Tells event streams when their subjects change, and closes a stream when its caller loses access to one. */
export class Followers {
  readonly #db: Database;
  readonly #feed: ChangeFeed;
  /** Those who were served longest ago come first. */
  readonly #followers = new Set<Follower>();
  readonly #streams = new Set<FastifyReply["sse"]>();
  #isClosing = false;

  constructor(db: Database, feed: ChangeFeed) {
    this.#db = db;
    this.#feed = feed;
  }

  /** Tells of the last change at once, so that a caller who reconnects has missed nothing. False if they are refused. */
  async add(reply: FastifyReply, subject: string, tell: Tell): Promise<boolean> {
    const admittedAt = performance.now();
    const interest = await interestIn(this.#db, reply.request, subject);
    if (!interest) return false;
    const follower = { reply, subject, tell, ...causesOf(interest), admittedAt, toldAt: -Infinity, isBusy: false };
    await this.#tell(follower);
    if (!reply.sse.isConnected) return true;
    this.#followers.add(follower);
    reply.sse.onClose(() => this.#followers.delete(follower));
    return true;
  }

  /** Keeps the stream open after its handler has returned, until the server closes. */
  hold(reply: FastifyReply): void {
    const stream = reply.sse;
    reply.hijack();
    if (!stream.isConnected) return;
    stream.keepAlive();
    this.#streams.add(stream);
    stream.onClose(() => this.#streams.delete(stream));
    if (this.#isClosing) stream.close();
  }

  takeTurn(): void {
    const told = new Map<Cause, number>();
    const hasRoom = (cause: Cause): boolean => {
      told.set(cause, (told.get(cause) ?? 0) + 1);
      return told.get(cause)! <= (cause === topic.checkQueue ? TOLD_OF_QUEUE_PER_TURN : TOLD_PER_TURN);
    };
    const due = [...this.#followers].filter(
      ({ isBusy, hearsOf, toldAt, dependsOn, admittedAt }) =>
        !isBusy && [...this.#since(toldAt, hearsOf), ...this.#since(admittedAt, dependsOn)].some(hasRoom),
    );
    for (const follower of due) {
      this.#followers.delete(follower);
      this.#followers.add(follower);
      follower.isBusy = true;
      this.#serve(follower)
        .catch((error: unknown) => follower.reply.log.debug(error, "A stream is told at the next turn."))
        .finally(() => (follower.isBusy = false));
    }
  }

  close(): void {
    this.#isClosing = true;
    for (const stream of this.#streams) stream.close();
  }

  #timeOf(cause: Cause): number {
    if (cause === null) return this.#feed.knownSince;
    if (typeof cause === "string") return this.#feed.changedAt(cause);
    const passedMs = Date.now() - cause;
    return passedMs > 0 ? performance.now() - passedMs : -Infinity;
  }

  #since(time: number, causes: Cause[]): Cause[] {
    return causes.filter((cause) => this.#timeOf(cause) > time);
  }

  async #serve(follower: Follower): Promise<void> {
    if (this.#since(follower.admittedAt, follower.dependsOn).length > 0) {
      const admittedAt = performance.now();
      const interest = await interestIn(this.#db, follower.reply.request, follower.subject);
      if (!interest) return follower.reply.sse.close();
      Object.assign(follower, causesOf(interest), { admittedAt });
    }
    if (this.#since(follower.toldAt, follower.hearsOf).length > 0) await this.#tell(follower);
  }

  async #tell(follower: Follower): Promise<void> {
    const toldAt = performance.now();
    await follower.tell(Math.max(...follower.hearsOf.map((cause) => this.#timeOf(cause))));
    follower.toldAt = toldAt;
  }
}
