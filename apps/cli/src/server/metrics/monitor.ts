import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Api } from "@clanmelee/api";
import type { Runner } from "@clanmelee/runner";
import { readinessOf, type Store } from "@clanmelee/store";
import type { Logger } from "pino";
import { collectDefaultMetrics, Registry } from "prom-client";
import { explainListenFailure, urlOf } from "../listen.ts";
import { measureApi } from "./api.ts";
import { measureRunner } from "./runner.ts";
import { measureStore } from "./store.ts";

export interface Monitor extends AsyncDisposable {
  notice: string;
  watchApi(api: Api): void;
  watchRunner(runner: Runner): void;
}

type Answer = [status: number, type: string, body: string];

const json = (status: number, body: object): Answer => [status, "application/json", JSON.stringify(body)];

/**
 * Metrics have their own port, so that no proxy's setting can make them public. It gives a worker health checks too.
 */
export async function openMonitor(
  store: Store,
  address: { host: string; port: number },
  log: Logger,
): Promise<Monitor> {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const readStore = measureStore(registry, store);

  async function answer(path: string | undefined): Promise<Answer> {
    if (path === "/healthz") return json(200, { ok: true });
    if (path === "/readyz") {
      const state = await readinessOf(store);
      return json(state.database && state.queue ? 200 : 503, state);
    }
    if (path !== "/metrics") return json(404, { detail: "This port serves /metrics, /healthz and /readyz." });
    await readStore();
    return [200, registry.contentType, await registry.metrics()];
  }

  const server = createServer((request, response) => {
    void answer(request.url?.split("?")[0])
      .catch((error: unknown) => {
        log.warn(error, "The metrics could not be read.");
        return json(500, { detail: "The cause is in the log." });
      })
      .then(([status, type, body]) => response.writeHead(status, { "content-type": type }).end(body));
  });
  await once(server.listen(address), "listening").catch((error: unknown) => {
    throw explainListenFailure(error, address, "--metrics-");
  });

  return {
    notice: `Its metrics are at ${urlOf(server.address() as AddressInfo)}/metrics`,
    watchApi: (api) => measureApi(registry, api),
    watchRunner: (runner) => measureRunner(registry, runner),
    async [Symbol.asyncDispose]() {
      server.closeAllConnections();
      await server[Symbol.asyncDispose]();
    },
  };
}
