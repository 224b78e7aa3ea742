import type { AnswerOf } from "@clanmelee/client";

/** A page asks for its subjects one after another, as its parts load. */
const GATHER_MS = 100;
const FIRST_RETRY_MS = 500;
const LATER_RETRY_MS = 3000;
/** The server sends something every 15 s. A browser may take many minutes to notice that a network has gone. */
const SILENCE_MS = 35_000;
const MOST_SUBJECTS = 100;

/** A tab repeats its subjects this often, because a port does not tell when its tab has crashed. */
export const RENEW_MS = 20_000;
const FORGET_TAB_MS = 3 * RENEW_MS;

/** What the stream tells a tab. A tab sends the list of its subjects. */
export type StreamMessage = AnswerOf<"get", "/api/events"> | "cut off";

type Timer = ReturnType<typeof setTimeout>;

/** One connection to the server for all tabs. Over plain HTTP a browser has only six, and each stream holds one. */
export class EventStream {
  readonly #tabs = new Map<MessagePort, string[]>();
  #source: EventSource | undefined;
  #timer: Timer | undefined;
  #failures = 0;

  addTab(port: MessagePort): void {
    let forget: Timer | undefined;
    port.addEventListener("message", ({ data }: MessageEvent<string[]>) => {
      clearTimeout(forget);
      forget = setTimeout(() => this.#setSubjects(port, []), FORGET_TAB_MS);
      this.#setSubjects(port, data);
    });
    port.start();
  }

  /** A new stream has the newest cookie, and its first event tells the tab what it has missed. */
  #setSubjects(port: MessagePort, subjects: string[]): void {
    if (subjects.join() === (this.#tabs.get(port) ?? []).join()) return;
    if (subjects.length > 0) this.#tabs.set(port, subjects);
    else this.#tabs.delete(port);
    this.#openAfter(GATHER_MS);
  }

  #openAfter(ms: number): void {
    this.#source?.close();
    this.#schedule(() => this.#open(), ms);
  }

  #open(): void {
    const subjects = [...new Set([...this.#tabs.values()].flat())].slice(-MOST_SUBJECTS);
    if (subjects.length === 0) return;
    const onSilence = (): void => this.#retry(true);
    this.#source = new EventSource(`/api/events?subjects=${subjects.join()}`);
    this.#schedule(onSilence, SILENCE_MS);
    this.#source.addEventListener("message", ({ data }: MessageEvent<string>) => {
      this.#failures = 0;
      this.#schedule(onSilence, SILENCE_MS);
      this.#tell(JSON.parse(data) as StreamMessage);
    });
    // The server ends a stream when access changes, so one failure is no sign of trouble.
    this.#source.addEventListener("error", () => this.#retry(this.#failures > 0));
  }

  /** A browser would not retry after an error from a proxy, and would bring a whole class back at the same moment. */
  #retry(isCutOff: boolean): void {
    if (isCutOff) this.#tell("cut off");
    this.#failures++;
    this.#openAfter((isCutOff ? LATER_RETRY_MS : FIRST_RETRY_MS) * (0.5 + Math.random()));
  }

  #schedule(run: () => void, ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(run, ms);
  }

  #tell(message: StreamMessage): void {
    for (const port of this.#tabs.keys()) port.postMessage(message);
  }
}
