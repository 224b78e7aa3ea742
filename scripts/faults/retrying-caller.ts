import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Caller } from "../../test/server/index.ts";

/** A request that takes longer than this counts as a hang. */
const ANSWER_WITHIN_MS = 12_000;
const RETRY_EVERY_MS = 250;

/** Records the responses that all the callers of one run have had, and says which failures are expected. */
export class ResponseLog {
  mayBeCutOff = false;
  readonly refusals: string[] = [];
  slowestMs = 0;
  readonly signal: AbortSignal;

  constructor(signal: AbortSignal) {
    this.signal = signal;
  }
}

/** Sends a request again after a 503, as a person would. Any other failure of the server, or a hang, is an error. */
export class RetryingCaller extends Caller {
  readonly #responses: ResponseLog;

  constructor({ url, token }: Caller, responses: ResponseLog) {
    super(url, token);
    this.#responses = responses;
  }

  override async send(...request: Parameters<Caller["send"]>): Promise<Response> {
    for (;;) {
      const response = await this.#sendOnce(request);
      if (response?.status === 503) {
        assert(response.headers.has("retry-after"), "A 503 has no Retry-After.");
        this.#responses.refusals.push(await response.text());
      } else if (response) {
        return response;
      }
      await sleep(RETRY_EVERY_MS, undefined, { signal: this.#responses.signal });
    }
  }

  async #sendOnce(request: Parameters<Caller["send"]>): Promise<Response | undefined> {
    this.#responses.signal.throwIfAborted();
    const started = performance.now();
    // The body is read to its end here, because a kill can cut it off too.
    const whole = super.send(...request).then(async (it) => new Response(it.body && (await it.bytes()), it));
    const outcome = await Promise.race([
      whole.catch((error: Error) => error),
      sleep(ANSWER_WITHIN_MS, undefined, { ref: false }),
    ]);
    assert(outcome, `${request[0]} ${request[1]} got no answer within ${ANSWER_WITHIN_MS} ms.`);
    if (outcome instanceof Error) {
      if (this.#responses.mayBeCutOff) return undefined;
      throw outcome;
    }
    this.#responses.slowestMs = Math.max(this.#responses.slowestMs, performance.now() - started);
    return outcome;
  }
}
