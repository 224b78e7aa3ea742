import { withLocalTimes } from "@clanmelee/messages";
import { CLANMELEE } from "../own-name.ts";

const TIMEOUT_MS = 5 * 60_000;
const IF_LOCKED_OUT =
  "If you have no account yet, give your invitation or join link as the address. Your instructor can reset a password.";

/** The server names a wrong field by its place in the request, as in "body.email: …". */
const forPeople = (detail: string): string => withLocalTimes(detail).replaceAll(/\bbody\.(?=\w+:)/g, "");

/** The server did not answer, or could not for now. */
export class UnreachableError extends Error {}

/** A ClanMelee server, as one account sees it. */
export class Server {
  readonly #url: string;
  readonly #token: string | undefined;

  constructor({ url, token }: { url: string; token?: string }) {
    this.#url = url;
    this.#token = token;
  }

  get<T>(path: string): Promise<T> {
    return this.#request(path, {});
  }

  post<T>(path: string, body: FormData | object = {}): Promise<T> {
    if (body instanceof FormData) return this.#request(path, { method: "POST", body });
    return this.#request(path, { method: "POST", body: JSON.stringify(body) }, { "content-type": "application/json" });
  }

  async #request<T>(path: string, init: RequestInit, headers: Record<string, string> = {}): Promise<T> {
    const response = await fetch(this.#url + path, {
      ...init,
      headers: { ...headers, ...(this.#token && { authorization: `Bearer ${this.#token}` }) },
      // A password must go nowhere but to the address that its owner gave.
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch((error: Error) => {
      const cause = (error.cause as NodeJS.ErrnoException | undefined) ?? error;
      throw new UnreachableError(
        `Cannot reach ${this.#url} (${cause.message || cause.name}). Check the address and your network.`,
      );
    });
    const answer = (await response.json().catch(() => undefined)) as (T & { detail?: string }) | undefined;
    if (response.ok && answer) return answer;
    throw this.#errorFor(response, answer?.detail && forPeople(answer.detail));
  }

  #errorFor({ status, headers }: Response, detail: string | undefined): Error {
    if (status === 401 && this.#token)
      return new Error(`Your login has ended. Run \`${CLANMELEE} login ${this.#url}\`.`);
    if (status === 401 && detail) return new Error(`${detail} ${IF_LOCKED_OUT}`);
    if (status >= 500)
      return new UnreachableError(detail ?? `${this.#url} is out of order (${status}). Try again later.`);
    if (headers.has("location"))
      return new Error(`${this.#url} has moved to ${headers.get("location")}. Log in there.`);
    return new Error(detail ?? `${this.#url} does not answer like a ClanMelee server (${status}). Check the address.`);
  }
}
