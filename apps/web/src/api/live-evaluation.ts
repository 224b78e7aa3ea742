import type { EvaluationEvent, EvaluationView } from "@clanmelee/client";
import { useEffect, useState } from "react";
import { cache, useAnswer } from "./cache.ts";
import { api } from "./client.ts";
import { routeOf, type EvaluationAddress } from "./evaluation-address.ts";
import { isUnderWay } from "./reads.ts";

/** A browser reconnects a broken event stream, but not one that a proxy refuses or buffers. */
const FALLBACK_POLL_MS = 5000;

export function useLiveEvaluation(address: EvaluationAddress): { evaluation: EvaluationView; isReconnecting: boolean } {
  const route = routeOf(address);
  const evaluation = useAnswer(
    route,
    { path: address },
    { pollMs: (answer) => isUnderWay(answer) && FALLBACK_POLL_MS },
  );
  const url = api.url(route, { path: address });
  const eventsUrl = api.url(`${route}/events`, { path: address });
  const [isReconnecting, setReconnecting] = useState(false);
  const isLive = isUnderWay(evaluation);
  useEffect(() => {
    if (!isLive) return undefined;
    const events = new EventSource(eventsUrl);
    events.addEventListener("error", () => setReconnecting(events.readyState === EventSource.CONNECTING));
    events.addEventListener("message", ({ data }: MessageEvent<string>) => {
      setReconnecting(false);
      if (isUnderWay(JSON.parse(data) as EvaluationEvent)) {
        // On a slow connection, a request that restarts at every event would never finish.
        void cache.invalidateQueries({ queryKey: [url] }, { cancelRefetch: false });
      } else {
        events.close();
        void cache.invalidateQueries();
      }
    });
    return () => events.close();
  }, [url, eventsUrl, isLive]);
  return { evaluation, isReconnecting };
}
