import { startEvaluation } from "../../evaluations/start.ts";
import type { Kind } from "../kind.ts";
import { luckRoutes } from "./routes.ts";
import { createLuckRun } from "./start.ts";

export const luck: Kind = {
  routes: luckRoutes,
  due: {
    where: () => ({ luckSeedsLeft: { gt: 0 } }),
    start: (store, tournamentId) => startEvaluation(store, tournamentId, createLuckRun),
  },
  beforeRerun: null,
};
