import { gameById, games } from "@clanmelee/registry";
import * as z from "zod";
import type { Routes } from "../http/api.ts";
import { asDownload } from "../http/download.ts";
import { gameId, settings } from "../http/fields.ts";
import { labelsOf } from "./labels.ts";

const game = z.object({
  id: z.string(),
  title: z.string(),
  noun: z.string().describe("What students call their entry"),
  settings: settings.describe("The defaults"),
  labels: z.record(z.string(), z.string()).describe("What each setting is called, by a path such as limits.memoryMb"),
  examples: z.array(z.string()).describe("The example bots, which can be entered as opponents"),
});

export const gameRoutes: Routes = (api, _store, assets) => {
  const config = { access: { who: "anyone" } } as const;

  api.get("/api/games", { config, schema: { summary: "The games", response: { 200: z.array(game) } } }, () =>
    Promise.all(
      games.map(async (game) => ({
        id: game.id,
        title: game.title,
        noun: game.noun,
        settings: { ...game.settings.parse({}) },
        labels: labelsOf(game),
        examples: await assets.exampleNames(game),
      })),
    ),
  );

  api.get(
    "/api/games/:id/starter.zip",
    { config, schema: { summary: "A project for a student to start from", params: z.object({ id: gameId }) } },
    async ({ params }, reply) => {
      const zip = await assets.starterZip(gameById(params.id));
      return asDownload(reply, `${params.id}-starter.zip`, "application/zip").send(zip);
    },
  );
};
