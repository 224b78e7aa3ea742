import type { LeaderboardView, TournamentView } from "@clanmelee/client";
import { formatInstant, STAGE_LABELS } from "@clanmelee/messages";
import { formatStandings } from "../print/standings.ts";
import { connect } from "./connect.ts";
import { readLogin } from "./saved-login.ts";
import { findTournament, type TournamentFlags } from "./tournaments.ts";

export interface LeaderboardFlags extends TournamentFlags {
  json?: boolean;
}

function describe({ evaluation, standings }: LeaderboardView, { stage }: TournamentView): string {
  if (!evaluation && stage === "review") return "The final has been played. Its results show once they are published.";
  if (!evaluation) return "No evaluation has been played yet.";
  const kind = evaluation.kind === "final" ? "The final" : "A practice evaluation";
  const when = evaluation.endedAt ? `finished ${formatInstant(evaluation.endedAt)}` : "still under way";
  return `${kind}, ${when}:\n${formatStandings(standings)}`;
}

function describeStage({ stage, deadline, extendedUntil }: TournamentView): string {
  const due = extendedUntil && extendedUntil > (deadline ?? "") ? extendedUntil : stage === "open" && deadline;
  return `is ${STAGE_LABELS[stage]}.${due ? ` Your deadline: ${formatInstant(due)}.` : ""}`;
}

export async function showLeaderboard(flags: LeaderboardFlags): Promise<void> {
  const api = connect(await readLogin());
  const tournament = await findTournament(api, flags.tournament, !flags.json);
  const leaderboard = await api.get("/api/tournaments/{id}/leaderboard", { path: { id: tournament.id } });
  console.log(
    flags.json
      ? JSON.stringify(leaderboard, null, 2)
      : `${tournament.label} ${describeStage(tournament)}\n${describe(leaderboard, tournament)}`,
  );
}
