import type { LiveStatus } from "@clanmelee/client";
import { endOfRound } from "@clanmelee/engine/live";
import { useSuspenseQuery } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import type { LiveClient } from "./client.ts";

const TICK_MS = 100;
export const RETRY_MS = 700;

/**
 * The round, and the time by the server's clock. That is its last reading plus a stopwatch, so the browser's own clock
 * plays no part. It lags by the network's latency, and so no call is made before its stage.
 * Whoever wants to play learns of each new round by joining it.
 */
export function useLiveStatus(
  client: LiveClient,
  wantsToPlay: boolean,
): { status: LiveStatus; now: number; error: Error | null } {
  const [stopwatch, setStopwatch] = useState(() => performance.now());
  const isJoinDue = useRef(false);
  const read = (): Promise<LiveStatus> =>
    isJoinDue.current ? client.join().catch(() => client.status()) : client.status();
  const { data, error, refetch } = useSuspenseQuery({
    queryKey: [client.key, "status"],
    queryFn: async () => ({ status: await read(), receivedAt: performance.now() }),
    gcTime: 0,
    // Staff may end the round early.
    meta: { subject: client.subject },
  });
  const now = data.status.now + Math.max(0, stopwatch - data.receivedAt);
  const isOver = now >= endOfRound(data.status);

  useEffect(() => {
    const ticker = setInterval(() => setStopwatch(performance.now()), TICK_MS);
    return () => clearInterval(ticker);
  }, []);

  useEffect(() => {
    isJoinDue.current = isOver && wantsToPlay;
    if (!isOver) return undefined;
    const ask = (): void => void refetch({ cancelRefetch: false });
    ask();
    const retrier = setInterval(ask, RETRY_MS);
    return () => clearInterval(retrier);
  }, [isOver, wantsToPlay, refetch]);

  return { status: data.status, now, error: isOver ? error : null };
}
