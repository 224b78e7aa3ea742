import { isDeepStrictEqual } from "node:util";
import {
  NOT_ENDED,
  NOT_SET_ASIDE,
  readEntrants,
  readStandings,
  type Database,
  type Evaluation,
  type MarkedStanding,
  type Prisma,
  type StoredEntrant,
} from "@clanmelee/store";
import { LRUCache } from "lru-cache";
import { listedEvaluation, type LeaderboardView, type ListedEvaluation } from "../evaluations/schemas.ts";
import { viewEntrants, type Viewer } from "../evaluations/viewer.ts";
import { viewListed } from "../evaluations/views.ts";
import { ON_THE_BOARD, openTo } from "../evaluations/visibility.ts";

const FRESH_FOR_MS = 250;
const BOARDS_KEPT = 100;

/** What all of a tournament's staff, or all of its other readers, have in common. It is not fit to be sent as it is. */
export interface Board {
  shown: Evaluation | null;
  underWay: Evaluation | null;
  entrants: StoredEntrant[];
  standings: MarkedStanding[];
}

async function readBoard(db: Database, tournamentId: string, isStaff: boolean): Promise<Board> {
  const counted = { tournamentId, ...ON_THE_BOARD, ...NOT_SET_ASIDE, ...openTo({ isStaff }) };
  const newest = (where: Prisma.EvaluationWhereInput): Promise<Evaluation | null> =>
    db.evaluation.findFirst({ where: { ...counted, ...where }, orderBy: { createdAt: "desc" } });
  // In this order, one that finishes between the two queries is not missed.
  const underWay = await newest(NOT_ENDED);
  const shown = (await newest({ status: "done" })) ?? underWay;
  if (!shown) return { shown, underWay, entrants: [], standings: [] };
  return {
    shown,
    underWay: underWay && underWay.createdAt > shown.createdAt ? underWay : null,
    entrants: await readEntrants(db, shown.id),
    standings: await readStandings(db, shown),
  };
}

/**
 * As JSON. Every student gets an answer of their own that grows with the class, so the two long lists, which hold
 * nothing to cut, are not put through the route's schema.
 */
export function writeBoard({ shown, underWay, entrants, standings }: Board, viewer: Viewer): string {
  const listed = (row: Evaluation | null): ListedEvaluation | null =>
    row && listedEvaluation.encode(viewListed(row, viewer));
  const view: LeaderboardView = {
    evaluation: listed(shown),
    underWay: listed(underWay),
    entrants: viewEntrants(entrants, viewer),
    standings,
  };
  return JSON.stringify(view);
}

/** Lets readers share one read of a board. A board that has not changed stays the same object. */
export class Boards {
  readonly #db: Database;
  readonly #reads = new LRUCache<string, Promise<Board>>({ max: BOARDS_KEPT, ttl: FRESH_FOR_MS });
  readonly #latest = new LRUCache<string, Board>({ max: BOARDS_KEPT });

  constructor(db: Database) {
    this.#db = db;
  }

  get(tournamentId: string, isStaff: boolean): Promise<Board> {
    const key = `${tournamentId} ${isStaff}`;
    const shared = this.#reads.get(key);
    if (shared) return shared;
    const read = readBoard(this.#db, tournamentId, isStaff).then((board) => {
      if (!isDeepStrictEqual(board, this.#latest.get(key))) this.#latest.set(key, board);
      return this.#latest.get(key)!;
    });
    // Its time runs from its end: on a busy server, more reads would only make each slower.
    this.#reads.set(key, read, { ttl: 0 });
    const startClock = (): void => {
      if (this.#reads.peek(key) === read) this.#reads.set(key, read);
    };
    read.then(startClock, startClock);
    return read;
  }

  /** Whoever asks from now on gets a read that starts after now. */
  expire(): void {
    if (this.#reads.size > 0) this.#reads.clear();
  }
}
