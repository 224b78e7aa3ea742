import type { Posed } from "@clanmelee/engine/live";
import type { LiveClient } from "@clanmelee/view-kit";
import { request } from "../api/request.ts";

export const fetchPractice = (game: string): Promise<Posed> => request("GET", `/games/${game}/practice`);

export function liveClient(tournament: string, account: string): LiveClient {
  const path = `/tournaments/${tournament}/live`;
  return {
    key: `live:${tournament}:${account}`,
    status: () => request("GET", path),
    join: () => request("POST", `${path}/join`),
    puzzle: () => request("GET", `${path}/puzzle`),
    report: (round, answer) => request("PUT", `${path}/report`, { round, answer }),
    ranking: () => request("GET", `${path}/ranking`),
  };
}
