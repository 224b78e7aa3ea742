import type { User } from "@clanmelee/store";
import type { Api } from "./api.ts";

/** It names the route and not the address, because links carry their tokens there. */
export function logRequests(api: Api): void {
  if (!["info", "debug", "trace"].includes(api.log.level)) return;
  api.addHook("onResponse", async ({ log, method, routeOptions, ip, user }, { statusCode, elapsedTime }) => {
    const userId = (user as User | undefined)?.id;
    log.info(
      { method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime), ip, userId },
      "Answered.",
    );
  });
}
