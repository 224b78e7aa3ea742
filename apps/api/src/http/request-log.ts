import type { Account } from "@clanmelee/store";
import type { Api } from "./api.ts";

/** It names the route and not the address, because links carry their tokens there. */
export function logRequests(api: Api): void {
  if (!["info", "debug", "trace"].includes(api.log.level)) return;
  api.addHook("onResponse", async ({ log, method, routeOptions, ip, account }, { statusCode, elapsedTime }) => {
    const userId = (account as Account | undefined)?.id;
    log.info(
      { method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime), ip, userId },
      "Answered.",
    );
  });
}
