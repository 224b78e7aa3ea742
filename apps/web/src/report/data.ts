import type { Results, RoundInFull } from "@clanmelee/view-kit/results";

/** What `clanmelee evaluate --report` puts into its file. */
export interface ReportData extends Results {
  game: string;
  rulesVersion: number;
  title: string;
  noun: string;
  seed: string;
  rounds: RoundInFull[];
}
