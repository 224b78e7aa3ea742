import type { Results, RoundInFull } from "../board/results.ts";

/** What `clanmelee evaluate --report` puts into its file. */
export interface ReportData extends Results {
  game: string;
  title: string;
  seed: string;
  rounds: RoundInFull[];
}
