import type { Evaluation, Prisma, Store, Tournament } from "@clanmelee/store";
import type { Routes } from "../http/api.ts";
import type { GameAssets } from "../http/game-assets.ts";

/** What a kind's folder provides. Its rules, such as who sees it, are in the store's `EVALUATION_KINDS`. */
export interface Kind {
  /** Those that it alone has. */
  routes: Routes | null;
  /** For a kind that the scheduler starts: in which tournaments one may be due, and how to start it there. */
  due: {
    where(now: Date): Prisma.TournamentWhereInput;
    start(store: Store, tournamentId: string, assets: GameAssets): Promise<unknown>;
  } | null;
  /** Throws if the tournament's stage allows no rerun of this evaluation. The tournament is locked. */
  beforeRerun: ((tx: Prisma.TransactionClient, tournament: Tournament, run: Evaluation) => Promise<void>) | null;
}
