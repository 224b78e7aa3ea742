import type { Api } from "@clanmelee/api";
import { Histogram, type Registry } from "prom-client";

export function measureApi(registry: Registry, api: Api): void {
  const requests = new Histogram({
    name: "clanmelee_request_seconds",
    help: "How long requests took.",
    // The label is the route and not the URL, which may hold a token and can take any number of values.
    labelNames: ["method", "route", "status"],
    registers: [registry],
  });
  api.addHook("onResponse", async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    requests.observe({ method, route: routeOptions.url ?? "none", status: statusCode }, elapsedTime / 1000);
  });
}
