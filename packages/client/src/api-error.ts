import { isGroup, withLocalTimes, type Group } from "@clanmelee/messages";

/** A refused field. Its path is its place in the request, such as `body.settings.repeat`. */
export interface FieldError {
  path: string;
  detail: string;
}

/** What is known of a request that was refused, failed, or was not answered by the API. */
export interface RequestFailure {
  /** 0 if no answer came. */
  status: number;
  /** The server's reason, ready to be shown. What a proxy or another server answers has none. */
  detail?: string;
  errors?: FieldError[];
  /** The values that someone else has changed since the sender saw them. */
  present?: Group;
  /** Where a redirect that was not followed leads. */
  location?: string;
  /** Why no answer came. */
  cause?: Error;
}

/** Every failed request throws this. Its message is for the user. */
export class ApiError extends Error {
  readonly status: number;
  readonly errors: FieldError[];
  readonly present: Group | undefined;

  constructor(message: string, { status, cause, errors = [], present }: RequestFailure) {
    super(message, { cause });
    this.status = status;
    this.errors = errors;
    this.present = present;
  }

  /** Whether the same request may succeed later. */
  get isTemporary(): boolean {
    return this.status === 0 || this.status >= 500;
  }
}

/** The server names a wrong field by its place in the request, as in "body.email: …". */
const forPeople = (detail: string): string =>
  withLocalTimes(detail).replaceAll(/\bbody\.(settings\.)?(?=[\w.]+:)/g, "");

const isFieldError = (error: unknown): error is FieldError =>
  isGroup(error) && typeof error.path === "string" && typeof error.detail === "string";

/** Reads an answer's problem details (RFC 9457), if it has any. */
export async function readFailure(response: Response): Promise<RequestFailure> {
  const problem = (await response.json().catch(() => null)) as Group | null;
  return {
    status: response.status,
    detail: typeof problem?.detail === "string" ? forPeople(problem.detail) : undefined,
    errors: [problem?.errors]
      .flat()
      .filter(isFieldError)
      .map(({ path, detail }) => ({ path, detail: withLocalTimes(detail) })),
    present: isGroup(problem?.present) ? problem.present : undefined,
    location: response.headers.get("location") ?? undefined,
  };
}
