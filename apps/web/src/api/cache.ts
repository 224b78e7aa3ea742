import { MutationCache, QueryClient, useSuspenseQuery } from "@tanstack/react-query";
import { ApiError, request } from "./request.ts";

const RETRIES = 2;

export const cache: QueryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // The server may well be on this machine, or on a network without the internet.
      networkMode: "always",
      refetchOnReconnect: true,
      retry: (failures, error) => failures < RETRIES && error instanceof ApiError && error.mayPass,
    },
    mutations: { networkMode: "always" },
  },
  // A page shows few things, so after any change it reads them all again.
  mutationCache: new MutationCache({ onSuccess: () => cache.invalidateQueries() }),
});

/** Suspends until the answer is there. `refreshMs` says, given the answer, when to ask again. */
export function useAnswer<T>(path: string, refreshMs: (answer: T) => number | false = () => false): T {
  return useSuspenseQuery({
    queryKey: [path],
    queryFn: () => request<T>("GET", path),
    refetchInterval: ({ state }) => state.data !== undefined && refreshMs(state.data),
  }).data;
}
