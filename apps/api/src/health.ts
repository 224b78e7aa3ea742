import { readinessOf } from "@clanmelee/store";
import * as z from "zod";
import type { Routes } from "./http/api.ts";
import { HttpError } from "./http/problems.ts";

const readiness = z.object({
  database: z.boolean(),
  queue: z.boolean().describe("Without it work is still accepted, and is done once it is back"),
});

export const healthRoutes: Routes = (api, store) => {
  const config = { access: { who: "anyone" } } as const;

  api.get(
    "/healthz",
    { config, schema: { summary: "Whether the server is up", response: { 200: z.object({ ok: z.boolean() }) } } },
    () => ({ ok: true }),
  );

  api.get(
    "/readyz",
    { config, schema: { summary: "Whether the server can take requests", response: { 200: readiness } } },
    async () => {
      const state = await readinessOf(store);
      if (!state.database) throw new HttpError(503, "The database does not answer. Check that it runs.");
      return state;
    },
  );
};
