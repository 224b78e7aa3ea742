import type { LeaderboardView, TournamentView } from "@clanmelee/api";
import { formatInstant, STAGE_LABELS } from "@clanmelee/messages";
import { formatStandings } from "../print/standings.ts";
import { readLogin } from "./saved-login.ts";
import { Server } from "./server.ts";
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
  const server = new Server(await readLogin());
  const tournament = await findTournament(server, flags.tournament, !flags.json);
  const leaderboard = await server.get<LeaderboardView>(`/api/tournaments/${tournament.id}/leaderboard`);
  console.log(
    flags.json
      ? JSON.stringify(leaderboard, null, 2)
      : `${tournament.label} ${describeStage(tournament)}\n${describe(leaderboard, tournament)}`,
  );
}
