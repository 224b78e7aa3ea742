import { withLocalTimes } from "@clanmelee/messages";

/** A refusal or failure, in words for the user. Status 0 means that no answer came. */
export class ApiError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }

  get mayPass(): boolean {
    return this.status === 0 || this.status >= 500;
  }
}

const UNREACHABLE = "The server cannot be reached. Check your connection, and try again.";

/** Paths are given without `/api`. */
export async function send(method: string, path: string, body?: object): Promise<Response> {
  const isJson = body !== undefined && !(body instanceof FormData);
  const response = await fetch(`/api${path}`, {
    method,
    body: isJson ? JSON.stringify(body) : body,
    headers: isJson ? { "content-type": "application/json" } : {},
  }).catch(() => {
    throw new ApiError(0, UNREACHABLE);
  });
  if (response.ok) return response;
  // What a proxy answers in the server's place is not JSON.
  const { detail = UNREACHABLE } = (await response.json().catch(() => ({}))) as { detail?: string };
  throw new ApiError(response.status, withLocalTimes(detail).replaceAll(/\bbody\.(settings\.)?/g, ""));
}

export async function request<T = void>(method: string, path: string, body?: object): Promise<T> {
  const response = await send(method, path, body);
  return (response.status === 204 ? undefined : await response.json()) as T;
}
