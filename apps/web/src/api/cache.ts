import { ApiError, type AnswerOf, type Path, type RequestArguments, type RequestOf } from "@clanmelee/client";
import {
  MutationCache,
  QueryCache,
  QueryClient,
  useSuspenseQuery,
  type Query,
  type QueryKey,
} from "@tanstack/react-query";
import { api } from "./client.ts";

const RETRIES = 2;
/** Long enough for React to remove what the newest answers no longer show. */
const RENDER_MS = 100;
/** Any other route depends at most on who is logged in. */
const SUBJECT =
  /(?<=\/api\/)((courses|tournaments|submissions|evaluations)\/[\w-]+|public\/[\w-]+(\/evaluations\/[\w-]+)?)/;

export const isTemporary = (error: unknown): boolean => error instanceof ApiError && error.isTemporary;

const hasStatus = (error: Error, ...statuses: number[]): boolean =>
  error instanceof ApiError && statuses.includes(error.status);

function checkLogin(error: Error): void {
  if (hasStatus(error, 401)) void cache.invalidateQueries({ queryKey: [api.url("/api/session")] });
}

/**
 * Forgets an answer that the server now refuses. A page that still needs it asks again, and shows the refusal. The other
 * answers are read first, because with them the page may no longer need this one.
 */
async function dropRefused(queryKey: QueryKey): Promise<void> {
  await cache.refetchQueries({ type: "active", predicate: ({ state }) => !state.error }, { cancelRefetch: false });
  await new Promise((resolve) => setTimeout(resolve, RENDER_MS));
  await cache.resetQueries({ queryKey, predicate: ({ state }) => state.error !== null && state.data !== undefined });
}

export const cache: QueryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // The server may well be on this machine, or on a network without the internet.
      networkMode: "always",
      refetchOnReconnect: true,
      retry: (failures, error) => failures < RETRIES && isTemporary(error),
    },
    mutations: { networkMode: "always" },
  },
  queryCache: new QueryCache({
    onError(error, { queryKey, state, meta }) {
      checkLogin(error);
      if (meta?.subject && state.data !== undefined && hasStatus(error, 403, 404, 409)) void dropRefused(queryKey);
    },
  }),
  // A page shows few things, so after any change it reads them all again.
  mutationCache: new MutationCache({ onSuccess: () => cache.invalidateQueries(), onError: checkLogin }),
});

/** The name under which the server tells of changes to this query's answer, if the page follows it. */
export const subjectOf = ({ meta }: Query): string | undefined => meta?.subject as string | undefined;

interface ReadOptions {
  /** The answer never changes, so it does not follow the server. */
  isFixed?: boolean;
}

/**
 * Reads a GET route, and suspends until the answer is there. From then on the answer follows the server (`follow.ts`).
 * The query's key is the address, from `api.url`.
 */
export function useAnswer<P extends Path<"get">, Given extends RequestOf<"get", P>>(
  path: P,
  ...rest: [...RequestArguments<"get", P, Given>, options?: ReadOptions]
): AnswerOf<"get", P> {
  const request = rest.slice(0, 1) as RequestArguments<"get", P, Given>;
  const { isFixed } = (rest[1] ?? {}) as ReadOptions;
  const url = api.url<P, Given>(path, ...request);
  return useSuspenseQuery({
    queryKey: [url],
    queryFn: () => api.get<P, Given>(path, ...request),
    meta: isFixed ? undefined : { subject: SUBJECT.exec(url)?.[0] ?? "me" },
    // The same answer can mean something else once a deadline has passed.
    notifyOnChangeProps: ["data", "dataUpdatedAt", "error"],
  }).data;
}
