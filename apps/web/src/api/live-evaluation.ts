import type { EvaluationEvent, EvaluationView } from "@clanmelee/api";
import { useEffect, useState } from "react";
import { cache, useAnswer } from "./cache.ts";
import { isUnderWay } from "./reads.ts";

/** A browser reopens a stream that broke, but not one that a proxy refused or holds back. */
const FALLBACK_MS = 5000;

export function useLiveEvaluation(path: string): { evaluation: EvaluationView; isCutOff: boolean } {
  const evaluation = useAnswer<EvaluationView>(path, (answer) => isUnderWay(answer) && FALLBACK_MS);
  const [isCutOff, setCutOff] = useState(false);
  const isLive = isUnderWay(evaluation);
  useEffect(() => {
    if (!isLive) return undefined;
    const events = new EventSource(`/api${path}/events`);
    events.addEventListener("error", () => setCutOff(events.readyState === EventSource.CONNECTING));
    events.addEventListener("message", ({ data }: MessageEvent<string>) => {
      setCutOff(false);
      if (isUnderWay(JSON.parse(data) as EvaluationEvent)) {
        // On a slow line, starting over at every event would never finish.
        void cache.invalidateQueries({ queryKey: [path] }, { cancelRefetch: false });
      } else {
        events.close();
        void cache.invalidateQueries();
      }
    });
    return () => events.close();
  }, [path, isLive]);
  return { evaluation, isCutOff };
}
