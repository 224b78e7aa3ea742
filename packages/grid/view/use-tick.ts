import { useEffect, useEffectEvent } from "react";
import { flushSync } from "react-dom";

export function useTick(milliseconds: number, isRunning: boolean, onTick: () => void): void {
  const tick = useEffectEvent(onTick);
  useEffect(() => {
    if (!isRunning) return undefined;
    // On a busy machine React could put off rendering, and the next tick would then start from a stale state.
    const timer = setInterval(() => flushSync(() => tick()), milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds, isRunning]);
}
