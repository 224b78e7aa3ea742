import { drawSeed, type Game, type GameSettings } from "@clanmelee/engine";
import {
  endOfRound,
  roundAfter,
  stageAt,
  timeToNext,
  type Durations,
  type LivePlay,
  type LiveStage,
  type Posed,
  type Timetable,
} from "@clanmelee/engine/live";
import { counted } from "@clanmelee/engine/wording";
import { durationsOf, type Database, type Prisma } from "@clanmelee/store";
import { LRUCache } from "lru-cache";
import { audit } from "../audit/record.ts";
import { HttpError } from "../http/problems.ts";
import { rulesOf } from "../tournaments/settings.ts";

const SEED_BYTES = 32;
const CACHED_ROUNDS = 1000;
/** After staff end a round, the next one can be joined for this much longer, so that every page learns of it in time. */
const EXTRA_JOIN_MS = 5000;

export interface LiveRound extends Timetable, Posed {
  tournamentId: string;
  number: number;
  followsEarlyEnd: boolean;
  rules: LivePlay<GameSettings>;
}

/** A round with the instant at which it was under way. */
export interface Moment {
  round: LiveRound;
  now: number;
}

export function livePlayOf({ live, title }: Game): LivePlay<GameSettings> {
  if (!live) throw new HttpError(409, `${title} has no live rounds. Its rules say how a person can play it.`);
  return live;
}

export function requireRound({ number }: LiveRound, given: number, what: string): void {
  if (given !== number) throw new HttpError(409, `${what} is for round ${given}, but round ${number} is under way.`);
}

function newRound(tournamentId: string, number: number, timetable: Timetable): Prisma.LiveRoundCreateManyInput {
  const { startsAt, durations } = timetable;
  const seed = drawSeed(SEED_BYTES);
  return { tournamentId, number, startsAt: new Date(startsAt), durationsJson: JSON.stringify(durations), seed };
}

/** Finds each tournament's round from the database and the clock. A round never changes, so it is kept while it lasts. */
export class LiveRounds {
  readonly #db: Database;
  readonly #rounds = new LRUCache<string, LiveRound>({ max: CACHED_ROUNDS, fetchMethod: (id) => this.#load(id) });

  constructor(db: Database) {
    this.#db = db;
  }

  async current(tournamentId: string): Promise<Moment> {
    for (let forceRefresh = false; ; forceRefresh = true) {
      const round = await this.#rounds.forceFetch(tournamentId, { forceRefresh });
      // Staff may have ended it through another process.
      const stored = await this.#db.liveRound.findUnique({ where: { tournamentId }, select: { number: true } });
      const now = Date.now();
      if (stored?.number === round.number && now < endOfRound(round)) return { round, now };
    }
  }

  /** Refuses in any other stage, with the wait for the first of these. */
  async during(stages: [LiveStage, ...LiveStage[]], tournamentId: string): Promise<Moment> {
    const moment = await this.current(tournamentId);
    const stage = stageAt(moment.round, moment.now);
    if (stages.includes(stage)) return moment;
    const [wanted] = stages;
    const coming = await this.comingDurations(tournamentId);
    const seconds = Math.ceil(timeToNext(wanted, moment.round, coming, moment.now) / 1000);
    const wait = `The next ${wanted} stage starts in ${counted(seconds, "second")}.`;
    throw new HttpError(409, `The round is in its ${stage} stage. ${wait}`, { "retry-after": String(seconds) });
  }

  /** Opens the next round at once. The players keep the points that they have. */
  async end(tournamentId: string, number: number, actorId: string): Promise<void> {
    const { round, now } = await this.current(tournamentId);
    requireRound(round, number, "This request");
    const durations = await this.comingDurations(tournamentId);
    const next = newRound(tournamentId, number + 1, { startsAt: now + EXTRA_JOIN_MS, durations });
    const data = { ...next, lastEndedEarly: number };
    await this.#db.$transaction(async (tx) => {
      const { count } = await tx.liveRound.updateMany({ where: { tournamentId, number }, data });
      if (count === 0) throw new HttpError(409, `Round ${number} has ended already.`);
      const tournament = await tx.tournament.findUniqueOrThrow({ where: { id: tournamentId } });
      const summary = `Live round ${number} was ended in its ${stageAt(round, now)} stage.`;
      await audit(tx, tournament, { actorId, action: "live.ended", summary });
    });
  }

  /** What the settings say now, which holds from the next round on. */
  async comingDurations(id: string): Promise<Durations> {
    const { game, settings } = rulesOf(await this.#db.tournament.findUniqueOrThrow({ where: { id } }));
    return livePlayOf(game).durations(settings);
  }

  async #load(tournamentId: string): Promise<LiveRound> {
    const { liveRound: stored, ...tournament } = await this.#db.tournament.findUniqueOrThrow({
      where: { id: tournamentId },
      include: { liveRound: true },
    });
    const { game, settings } = rulesOf(tournament);
    const rules = livePlayOf(game);
    const now = Date.now();
    const last = stored && {
      number: stored.number,
      followsEarlyEnd: stored.lastEndedEarly === stored.number - 1,
      startsAt: stored.startsAt.getTime(),
      durations: durationsOf(stored),
    };
    if (last && now < endOfRound(last)) return { ...last, tournamentId, rules, ...rules.pose(stored.seed) };

    const durations = rules.durations(settings);
    const timetable = last ? roundAfter(last, durations, now) : { startsAt: now, durations };
    const data = newRound(tournamentId, (last?.number ?? 0) + 1, timetable);
    // Of processes that get here together only one writes, and all then read what it wrote.
    if (last) await this.#db.liveRound.updateMany({ where: { tournamentId, number: last.number }, data });
    else await this.#db.liveRound.createMany({ data, skipDuplicates: true });
    return this.#load(tournamentId);
  }
}
