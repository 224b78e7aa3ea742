import { startEvaluation } from "../../evaluations/start.ts";
import type { Kind } from "../kind.ts";
import { finalRoutes } from "./routes.ts";
import { lineUpFinal, prepareRerun } from "./start.ts";

export const final: Kind = {
  routes: finalRoutes,
  due: {
    where: () => ({ evaluations: { some: { status: "waiting" } } }),
    start: (store, tournamentId) => startEvaluation(store, tournamentId, lineUpFinal),
  },
  beforeRerun: prepareRerun,
};
