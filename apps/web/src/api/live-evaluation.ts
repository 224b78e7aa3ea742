import type { EvaluationEvent, EvaluationView } from "@clanmelee/client";
import { useEffect, useState } from "react";
import { cache, useAnswer } from "./cache.ts";
import { api } from "./client.ts";
import { routeOf, type EvaluationAddress } from "./evaluation-address.ts";
import { isUnderWay } from "./reads.ts";

/** A browser reopens a stream that broke, but not one that a proxy refused or holds back. */
const FALLBACK_MS = 5000;

export function useLiveEvaluation(address: EvaluationAddress): { evaluation: EvaluationView; isCutOff: boolean } {
  const route = routeOf(address);
  const evaluation = useAnswer(route, { path: address }, { refreshMs: (answer) => isUnderWay(answer) && FALLBACK_MS });
  const url = api.url(route, { path: address });
  const eventsUrl = api.url(`${route}/events`, { path: address });
  const [isCutOff, setCutOff] = useState(false);
  const isLive = isUnderWay(evaluation);
  useEffect(() => {
    if (!isLive) return undefined;
    const events = new EventSource(eventsUrl);
    events.addEventListener("error", () => setCutOff(events.readyState === EventSource.CONNECTING));
    events.addEventListener("message", ({ data }: MessageEvent<string>) => {
      setCutOff(false);
      if (isUnderWay(JSON.parse(data) as EvaluationEvent)) {
        // On a slow line, starting over at every event would never finish.
        void cache.invalidateQueries({ queryKey: [url] }, { cancelRefetch: false });
      } else {
        events.close();
        void cache.invalidateQueries();
      }
    });
    return () => events.close();
  }, [url, eventsUrl, isLive]);
  return { evaluation, isCutOff };
}
