import { ApiError, type AnswerOf, type Path, type RequestArguments, type RequestOf } from "@clanmelee/client";
import { MutationCache, QueryClient, useSuspenseQuery, type UseSuspenseQueryOptions } from "@tanstack/react-query";
import { api } from "./client.ts";

const RETRIES = 2;

export const cache: QueryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // The server may well be on this machine, or on a network without the internet.
      networkMode: "always",
      refetchOnReconnect: true,
      retry: (failures, error) => failures < RETRIES && error instanceof ApiError && error.isTemporary,
    },
    mutations: { networkMode: "always" },
  },
  // A page shows few things, so after any change it reads them all again.
  mutationCache: new MutationCache({ onSuccess: () => cache.invalidateQueries() }),
});

interface ReadOptions<Answer> extends Pick<UseSuspenseQueryOptions, "gcTime"> {
  /** The polling interval, given the latest answer. */
  pollMs?: (answer: Answer) => number | false;
}

type ReadArguments<P extends Path<"get">, Given> = [
  ...RequestArguments<"get", P, Given>,
  options?: ReadOptions<AnswerOf<"get", P>>,
];

/** Reads a GET route, and suspends until the answer is there. The query's key is the address, from `api.url`. */
export function useAnswer<P extends Path<"get">, Given extends RequestOf<"get", P>>(
  path: P,
  ...rest: ReadArguments<P, Given>
): AnswerOf<"get", P> {
  const request = rest.slice(0, 1) as RequestArguments<"get", P, Given>;
  const { pollMs, gcTime } = (rest[1] ?? {}) as ReadOptions<AnswerOf<"get", P>>;
  return useSuspenseQuery({
    queryKey: [api.url<P, Given>(path, ...request)],
    queryFn: () => api.get<P, Given>(path, ...request),
    refetchInterval: ({ state }) => state.data !== undefined && (pollMs?.(state.data) ?? false),
    gcTime,
  }).data;
}
