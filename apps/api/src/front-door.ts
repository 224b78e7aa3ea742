import * as z from "zod";
import type { Routes } from "./http/api.ts";

const WELCOME = `This is a ClanMelee server.

Students:     clanmelee login <this address>, then clanmelee submit <clan> and clanmelee leaderboard
Instructors:  the routes are described at /api/openapi.json
`;

const SETUP = `Create the first instructor with the token at the end of this page's address:

curl <this server>/api/setup -H 'content-type: application/json' \\
  -d '{"token": "...", "name": "...", "email": "...", "password": "..."}'

The answer holds a token of your own. Send it as "Authorization: Bearer <token>" to the routes at /api/openapi.json.
`;

export const frontDoorRoutes: Routes = (api) => {
  const config = { access: { who: "anyone" } } as const;
  api.get("/", { config, schema: { summary: "How to use this server" } }, () => WELCOME);
  api.get("/setup", { config, schema: { summary: "How to use the set-up link" } }, () => SETUP);
  api.get(
    "/healthz",
    { config, schema: { summary: "Whether the server is up", response: { 200: z.object({ ok: z.boolean() }) } } },
    () => ({ ok: true }),
  );
};
