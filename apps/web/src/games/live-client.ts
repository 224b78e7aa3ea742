import type { Posed } from "@clanmelee/engine/live";
import type { LiveClient } from "@clanmelee/view-kit";
import { api } from "../api/client.ts";

export const fetchPractice = (game: string): Promise<Posed> =>
  api.get("/api/games/{id}/practice", { path: { id: game } });

export function liveClient(tournament: string, account: string, isStaff: boolean): LiveClient {
  const path = { id: tournament };
  return {
    key: `live:${tournament}:${account}`,
    subject: `tournaments/${tournament}`,
    status: () => api.get("/api/tournaments/{id}/live", { path }),
    join: () => api.post("/api/tournaments/{id}/live/join", { path }),
    puzzle: () => api.get("/api/tournaments/{id}/live/puzzle", { path }),
    addAnswer: (round, answer) => api.post("/api/tournaments/{id}/live/answers", { path, body: { round, answer } }),
    ranking: () => api.get("/api/tournaments/{id}/live/ranking", { path }),
    end: isStaff ? (round) => api.post("/api/tournaments/{id}/live/end", { path, body: { round } }) : undefined,
  };
}
