import { useEffect, useEffectEvent } from "react";

export function useTick(milliseconds: number, isRunning: boolean, onTick: () => void): void {
  const tick = useEffectEvent(onTick);
  useEffect(() => {
    if (!isRunning) return undefined;
    const timer = setInterval(() => tick(), milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds, isRunning]);
}
