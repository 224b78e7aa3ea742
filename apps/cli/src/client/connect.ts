import { ApiClient, type RequestFailure } from "@clanmelee/client";
import { CLANMELEE } from "../own-name.ts";

const TIMEOUT_MS = 5 * 60_000;
const IF_LOCKED_OUT =
  "If you have no account yet, give your invitation or join link as the address. Your instructor can reset a password.";

interface Server {
  url: string;
  /** Missing before logging in. */
  token?: string;
}

function describeFailure({ url, token }: Server, { status, detail, location, cause }: RequestFailure): string {
  if (cause) {
    // Node's own message is always "fetch failed".
    const { message, name } = (cause.cause as Error | undefined) ?? cause;
    return `Cannot reach ${url} (${message || name}). Check the address and your network.`;
  }
  if (status === 401 && token) return `Your login has ended. Run \`${CLANMELEE} login ${url}\`.`;
  if (status === 401 && detail) return `${detail} ${IF_LOCKED_OUT}`;
  if (status >= 500) return detail ?? `${url} is out of order (${status}). Try again later.`;
  if (location) return `${url} has moved to ${location}. Log in there.`;
  return detail ?? `${url} does not answer like a ClanMelee server (${status}). Check the address.`;
}

export function connect(server: Server): ApiClient {
  return new ApiClient({
    baseUrl: server.url,
    token: server.token,
    // No redirect is followed, since a password must go only to the address that its owner gave.
    fetch: (request) => fetch(request, { redirect: "manual", signal: AbortSignal.timeout(TIMEOUT_MS) }),
    describeFailure: (failure) => describeFailure(server, failure),
  });
}
