import type { HighScoreClient } from "@clanmelee/view-kit";
import { request } from "../api/request.ts";

export function highScoreClient(game: string, account: string): HighScoreClient {
  const path = `/games/${game}`;
  return {
    key: `high-scores:${game}:${account}`,
    deal: (board) => request("POST", `${path}/runs`, { board }),
    handIn: (run, recording) => request("POST", `${path}/high-scores`, { run, recording }),
    table: (board) => request("GET", `${path}/high-scores?${new URLSearchParams({ board })}`),
  };
}
