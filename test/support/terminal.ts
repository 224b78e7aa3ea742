import { EventEmitter, once } from "node:events";
import { stripVTControlCharacters } from "node:util";
import { spawn, type IPty, type IPtyForkOptions } from "@lydell/node-pty";
import { launching } from "./processes.ts";

export const [ENTER, UP, DOWN, INTERRUPT] = ["\r", "\u001b[A", "\u001b[B", "\u0003"];

/** A process in a pseudo-terminal: `clanmelee`, unless another program is named. */
export class Terminal implements Disposable {
  status: number | undefined;
  readonly #process: IPty;
  readonly #changes = new EventEmitter();
  #raw = "";
  #answered = 0;

  constructor(args: string[], { program, ...options }: IPtyForkOptions & { program?: string } = {}) {
    const screen = { name: "xterm-256color", cols: 200, rows: 50, ...options };
    this.#process = program ? spawn(program, args, screen) : spawn(process.execPath, launching(...args), screen);
    this.#process.onData((text) => this.#changes.emit("change", (this.#raw += text)));
    this.#process.onExit(({ exitCode }) => this.#changes.emit("change", (this.status = exitCode)));
  }

  /** All that has been written, wiped or not. */
  get text(): string {
    return stripVTControlCharacters(this.#raw).replaceAll("\r", "");
  }

  /** What has been written since the last answer. An answered question is drawn once more, with a tick. */
  get news(): string {
    return this.text.split("✔")[this.#answered] ?? "";
  }

  /** Waits for news like this. False if the process ends first. */
  async shows(pattern: RegExp): Promise<boolean> {
    while (!pattern.test(this.news)) {
      if (this.status !== undefined) return false;
      await once(this.#changes, "change");
    }
    return true;
  }

  /** Waits for a question that starts like this. */
  asks(start: RegExp): Promise<boolean> {
    return this.shows(new RegExp(`\\? ${start.source}`));
  }

  async answer(start: RegExp, keys: string = ENTER): Promise<void> {
    if (!(await this.asks(start))) throw new Error(`The question ${start} never came:\n${this.text}`);
    this.press(keys);
  }

  press(keys: string): void {
    this.#answered++;
    this.#process.write(keys);
  }

  [Symbol.dispose](): void {
    // A signal that can be caught is lost if it comes just as a question is answered.
    if (this.status === undefined) this.#process.kill("SIGKILL");
  }
}
