import * as z from "zod";
import type { Routes } from "./http/api.ts";

export const healthRoutes: Routes = (api) => {
  api.get(
    "/healthz",
    {
      config: { access: { who: "anyone" } },
      schema: { summary: "Whether the server is up", response: { 200: z.object({ ok: z.boolean() }) } },
    },
    () => ({ ok: true }),
  );
};
