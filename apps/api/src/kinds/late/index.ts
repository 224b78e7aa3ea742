import { FINISHED_FINAL } from "@clanmelee/grading";
import { startEvaluation } from "../../evaluations/start.ts";
import type { Kind } from "../kind.ts";
import { lateWorkRoutes } from "./routes.ts";
import { createLateRun } from "./start.ts";

export const late: Kind = {
  routes: lateWorkRoutes,
  due: {
    where: () => ({ lateWorkDue: true, evaluations: { some: FINISHED_FINAL } }),
    start: (store, tournamentId) => startEvaluation(store, tournamentId, createLateRun),
  },
  beforeRerun: null,
};
