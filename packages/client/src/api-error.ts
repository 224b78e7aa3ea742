import { withLocalTimes } from "@clanmelee/messages";

/** What is known of a request that was refused, failed, or was not answered by the API. */
export interface RequestFailure {
  /** 0 if no answer came. */
  status: number;
  /** The server's reason, ready to be shown. What a proxy or another server answers has none. */
  detail?: string;
  /** Where a redirect that was not followed leads. */
  location?: string;
  /** Why no answer came. */
  cause?: Error;
}

/** Every failed request throws this. Its message is for the user. */
export class ApiError extends Error {
  readonly status: number;

  constructor(message: string, { status, cause }: RequestFailure) {
    super(message, { cause });
    this.status = status;
  }

  /** Whether the same request may succeed later. */
  get isTemporary(): boolean {
    return this.status === 0 || this.status >= 500;
  }
}

/** The server names a wrong field by its place in the request, as in "body.email: …". */
const forPeople = (detail: string): string =>
  withLocalTimes(detail).replaceAll(/\bbody\.(settings\.)?(?=[\w.]+:)/g, "");

/** Reads an answer's problem details (RFC 9457), if it has any. */
export async function readFailure(response: Response): Promise<RequestFailure> {
  const problem = (await response.json().catch(() => null)) as { detail?: unknown } | null;
  return {
    status: response.status,
    detail: typeof problem?.detail === "string" ? forPeople(problem.detail) : undefined,
    location: response.headers.get("location") ?? undefined,
  };
}
