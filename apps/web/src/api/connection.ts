import { EventStream, RENEW_MS, type StreamMessage } from "./event-stream.ts";

/**
 * This tab's part in the browser's event stream. A hidden tab takes none, and catches up when it is shown. So a phone
 * that has no shared workers holds one stream too.
 */
export class Connection {
  readonly #onMessage: (message: StreamMessage) => void;
  #subjects: string[] = [];
  #port: MessagePort | undefined;

  constructor(onMessage: (message: StreamMessage) => void) {
    this.#onMessage = onMessage;
    document.addEventListener("visibilitychange", () => this.reopen());
    addEventListener("pageshow", ({ persisted }) => persisted && this.reopen());
    for (const change of ["online", "offline"]) addEventListener(change, () => this.reopen());
    addEventListener("pagehide", () => this.#use(undefined));
    setInterval(() => this.#port?.postMessage(this.#subjects), RENEW_MS);
    this.reopen();
  }

  follow(subjects: string[]): void {
    if (subjects.join() === this.#subjects.join()) return;
    this.#subjects = subjects;
    this.#port?.postMessage(subjects);
  }

  /** It asks for the worker anew, because a phone may end it while no tab is shown. */
  reopen(): void {
    if (document.hidden) return this.#use(undefined);
    if (typeof SharedWorker === "undefined") return this.#useOwnStream();
    const worker = new SharedWorker(new URL("./event-worker.ts", import.meta.url), { type: "module" });
    // After an upgrade the server no longer has the script that this page asks for.
    worker.addEventListener("error", () => this.#port === worker.port && this.#useOwnStream());
    this.#use(worker.port);
  }

  #useOwnStream(): void {
    const { port1, port2 } = new MessageChannel();
    new EventStream().addTab(port1);
    this.#use(port2);
  }

  #use(port: MessagePort | undefined): void {
    this.#port?.postMessage([]);
    this.#port = port;
    port?.addEventListener("message", ({ data }: MessageEvent<StreamMessage>) => this.#onMessage(data));
    port?.start();
    port?.postMessage(this.#subjects);
  }
}
