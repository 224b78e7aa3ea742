import { Loading } from "@clanmelee/view-kit";
import { Suspense, useEffect, useReducer, type ReactNode } from "react";

const RETRY_MS = 20;

function RetryingFallback({ retry, children }: { retry: () => void; children: ReactNode }): ReactNode {
  useEffect(() => {
    const timer = setInterval(retry, RETRY_MS);
    return () => clearInterval(timer);
  }, [retry]);
  return children;
}

/**
 * Shows its children as soon as their code and data have come. Left to itself, React keeps any fallback up for 300 ms,
 * which is several times what most pages need. It does not hold back a render that was asked for.
 */
export function WhenLoaded({
  children,
  fallback = <Loading />,
}: {
  children: ReactNode;
  fallback?: ReactNode;
}): ReactNode {
  const [, retry] = useReducer((tries: number) => tries + 1, 0);
  return <Suspense fallback={<RetryingFallback retry={retry}>{fallback}</RetryingFallback>}>{children}</Suspense>;
}
