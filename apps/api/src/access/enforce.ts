import type { Database } from "@clanmelee/store";
import type { Caller } from "../http/access.ts";
import type { Api } from "../http/api.ts";
import { noSuchRoute } from "../http/problems.ts";
import { tokenOf } from "../http/tokens.ts";
import { onWrite } from "../http/writes.ts";
import type { AccessCache } from "./cache.ts";
import { refuseCrossSite } from "./cross-site.ts";
import { admit } from "./rules.ts";

/** Every route must say who may call it. Callers are checked before their request's body is read or any handler runs. */
export function enforceAccess(api: Api, db: Database, cache: AccessCache, publicUrl: string | undefined): void {
  for (const name of ["account", "enrolmentId", "role", "published"]) api.decorateRequest(name);
  api.decorateRequest("isStaff", false);

  onWrite(api, () => cache.clear());

  api.addHook("onRoute", ({ config, method, url }) => {
    if (!config?.access) throw new Error(`${String(method)} ${url} must say who may call it, in config.access.`);
  });

  api.addHook("onRequest", async (request) => {
    const { access } = request.routeOptions.config;
    if (!access) throw noSuchRoute();
    refuseCrossSite(request, publicUrl);
    const decide = (): Promise<Partial<Caller>> => admit(db, request, access);
    const caller = access.isCached ? cache.get(JSON.stringify([request.url, tokenOf(request)]), decide) : decide();
    Object.assign(request, await caller);
  });
}
