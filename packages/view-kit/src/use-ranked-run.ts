import { ApiError, type RunVerdict, type StartedRun } from "@clanmelee/client";
import { skipToken, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import type { HighScoreClient } from "./high-scores.tsx";
import { useSavedState } from "./saved-state.ts";

const RETRY_MS = 2000;
/** The run was closed, or its moves do not hold. After any other failure, a later attempt may succeed. */
const REFUSALS = [400, 409, 413, 422];

interface FinishedRun {
  run: string;
  recording: string;
}

/** It has neither a verdict nor a refusal until the server has answered. */
export interface HandIn {
  verdict?: RunVerdict;
  refusal?: Error;
  /** An attempt has failed, and another will follow. */
  hasFailed?: boolean;
}

export interface RankedRun {
  /** Undefined when nobody is logged in. */
  start: (category: string) => Promise<StartedRun | undefined>;
  finish: (recording: string) => void;
  /** The same account has started another run since, in another tab or on another device. */
  isReplaced: boolean;
  /** Of the run that was finished last, which may have been before a reload. */
  handIn: HandIn | undefined;
}

/** A run for a high score. Once finished, it is saved in the browser and sent until the server has answered. */
export function useRankedRun(client: HighScoreClient | undefined): RankedRun {
  const cache = useQueryClient();
  const [saved, save] = useSavedState<FinishedRun>(`${client?.key}:finished`);
  const [finished, setFinished] = useState(saved);
  const [run, setRun] = useState<string>();

  async function send(to: HighScoreClient, { run, recording }: FinishedRun): Promise<HandIn> {
    const answer = await to.handIn(run, recording).then(
      (verdict) => ({ verdict }),
      (error: unknown) => {
        if (error instanceof ApiError && REFUSALS.includes(error.status)) return { refusal: error };
        throw error;
      },
    );
    save(undefined);
    void cache.invalidateQueries({ queryKey: [to.key, "table"] });
    return answer;
  }

  const sending = useQuery({
    queryKey: [client?.key, "hand-in", finished?.run],
    queryFn: client && finished ? () => send(client, finished) : skipToken,
    staleTime: "static",
    // Retries would wait while the tab is hidden.
    retry: false,
    refetchInterval: ({ state }) => state.data === undefined && RETRY_MS,
    refetchIntervalInBackground: true,
  });
  const open = useQuery({
    queryKey: [client?.key, "open", run],
    queryFn: client && run && !finished ? () => client.openRun() : skipToken,
    meta: { subject: client?.subject },
  });

  return {
    async start(category) {
      if (!client) return undefined;
      // A new run closes the one before, so that must be in first.
      if (saved) await send(client, saved);
      const started = await client.startRun(category);
      setFinished(undefined);
      setRun(started.run);
      return started;
    },
    finish(recording) {
      if (!run) return;
      save({ run, recording });
      setFinished({ run, recording });
    },
    isReplaced: open.data !== undefined && open.data.run !== run,
    handIn: finished && (sending.data ?? { hasFailed: sending.errorUpdateCount > 0 }),
  };
}
