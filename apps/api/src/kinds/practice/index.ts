import { requireOpen } from "../../stages/require.ts";
import type { Kind } from "../kind.ts";
import { startScheduledPractice } from "./start.ts";

export const practice: Kind = {
  routes: null,
  due: { where: (now) => ({ nextPracticeAt: { lte: now } }), start: startScheduledPractice },
  beforeRerun: (tx, tournament) => requireOpen(tx, tournament, "A practice can be rerun"),
};
