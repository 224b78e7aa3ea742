import createClient, { createFinalURL, createQuerySerializer, defaultPathSerializer, type Client } from "openapi-fetch";
import { ApiError, readFailure, type RequestFailure } from "./api-error.ts";
import type { AnswerOf, Method, Path, RequestArguments, RequestOf } from "./routes.ts";

export interface ApiClientOptions {
  /** The server's origin. */
  baseUrl: string;
  /** A browser has a cookie instead. */
  token?: string;
  /** Takes the place of the global `fetch`, to add a timeout for example. */
  fetch?: (request: Request) => Promise<Response>;
  /** The message of the error that a failed request throws. */
  describeFailure: (failure: RequestFailure) => string;
}

interface AnyRequest {
  path?: Record<string, unknown>;
  query?: Record<string, unknown>;
  body?: unknown;
  form?: Record<string, string | Blob>;
}

/**
 * openapi-fetch builds the requests, but `Routes` checks them. The library's own signatures let through a field
 * that the route does not have.
 */
type AnyPaths = Record<string, Record<Method, { parameters: AnyRequest; requestBody?: { content: AnyContent } }>>;
type AnyContent = { "*/*": unknown };

type Call<M extends Method> = <P extends Path<M>, Given extends RequestOf<M, P>>(
  path: P,
  ...request: RequestArguments<M, P, Given>
) => Promise<AnswerOf<M, P>>;

function toFormData(fields: Record<string, string | Blob>): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}

/** Each call resolves to the route's answer, or throws an `ApiError`. */
export class ApiClient {
  readonly get: Call<"get"> = this.#forJson("get");
  readonly post: Call<"post"> = this.#forJson("post");
  readonly put: Call<"put"> = this.#forJson("put");
  readonly patch: Call<"patch"> = this.#forJson("patch");
  readonly delete: Call<"delete"> = this.#forJson("delete");

  readonly #options: ApiClientOptions;
  readonly #client: Client<AnyPaths>;

  constructor(options: ApiClientOptions) {
    const { baseUrl, token, fetch } = options;
    this.#options = options;
    this.#client = createClient({ baseUrl, fetch, headers: token ? { authorization: `Bearer ${token}` } : {} });
    this.#client.use({
      onError: ({ error }) => this.#errorFor({ status: 0, cause: error as Error }),
      onResponse: async ({ response }) => {
        if (!response.ok) throw this.#errorFor(await readFailure(response));
      },
    });
  }

  /** The address of a GET route, for a link, an image or an `EventSource`. */
  url<P extends Path<"get">, Given extends RequestOf<"get", P>>(
    path: P,
    ...[request]: RequestArguments<"get", P, Given>
  ): string {
    return createFinalURL(path, {
      baseUrl: this.#options.baseUrl,
      params: (request ?? {}) as AnyRequest,
      pathSerializer: defaultPathSerializer,
      querySerializer: createQuerySerializer(),
    });
  }

  /** For an answer that is a file. */
  async download<M extends Method, P extends Path<M>, Given extends RequestOf<M, P>>(
    method: M,
    path: P,
    ...[request]: RequestArguments<M, P, Given>
  ): Promise<Blob> {
    const response = await this.#send(method, path, request as AnyRequest | undefined);
    return this.#read(response.blob());
  }

  #forJson<M extends Method>(method: M): Call<M> {
    const call = async (path: string, request?: AnyRequest): Promise<unknown> => {
      const response = await this.#send(method, path, request);
      if (response.status === 204) return undefined;
      const text = await this.#read(response.text());
      try {
        return JSON.parse(text);
      } catch {
        throw this.#errorFor({ status: response.status });
      }
    };
    return call as Call<M>;
  }

  async #send(method: Method, route: string, { path, query, body, form }: AnyRequest = {}): Promise<Response> {
    const init = { params: { path, query }, body: form ? toFormData(form) : body, parseAs: "stream" } as const;
    return (await this.#client.request(method, route, init)).response;
  }

  /** A connection can also break after the headers have come. */
  #read<Content>(content: Promise<Content>): Promise<Content> {
    return content.catch((cause: Error) => {
      throw this.#errorFor({ status: 0, cause });
    });
  }

  #errorFor(failure: RequestFailure): ApiError {
    return new ApiError(this.#options.describeFailure(failure), failure);
  }
}
