import type { HighScoreClient } from "@clanmelee/view-kit";
import { api } from "../api/client.ts";

export function highScoreClient(game: string, account: string): HighScoreClient {
  const path = { id: game };
  return {
    key: `high-scores:${game}:${account}`,
    subject: "me",
    startRun: (category) => api.post("/api/games/{id}/runs", { path, body: { board: category } }),
    openRun: () => api.get("/api/games/{id}/open-run", { path }),
    handIn: (run, recording) => api.post("/api/games/{id}/high-scores", { path, body: { run, recording } }),
    table: (category) => api.get("/api/games/{id}/high-scores", { path, query: { board: category } }),
  };
}
