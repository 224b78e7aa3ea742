import { EventEmitter, once } from "node:events";
import { stripVTControlCharacters } from "node:util";
import { spawn, type IPty } from "@lydell/node-pty";
import { LAUNCHER } from "./processes.ts";

export const [ENTER, UP, DOWN, INTERRUPT] = ["\r", "\u001b[A", "\u001b[B", "\u0003"];

/** A `clanmelee` process in a pseudo-terminal. */
export class Terminal implements Disposable {
  status: number | undefined;
  readonly #process: IPty;
  readonly #changes = new EventEmitter();
  #raw = "";
  #answered = 0;

  constructor(args: string[]) {
    this.#process = spawn(process.execPath, [LAUNCHER, ...args], { name: "xterm-256color", cols: 200, rows: 50 });
    this.#process.onData((text) => this.#changes.emit("change", (this.#raw += text)));
    this.#process.onExit(({ exitCode }) => this.#changes.emit("change", (this.status = exitCode)));
  }

  /** All that has been written, wiped or not. */
  get text(): string {
    return stripVTControlCharacters(this.#raw).replaceAll("\r", "");
  }

  /** Waits for a question that starts like this. False if the process ends first. */
  async asks(start: RegExp): Promise<boolean> {
    const question = new RegExp(`\\? ${start.source}`);
    // An answered question is drawn once more, with a tick.
    while (!question.test(this.text.split("✔")[this.#answered] ?? "")) {
      if (this.status !== undefined) return false;
      await once(this.#changes, "change");
    }
    return true;
  }

  async answer(start: RegExp, keys: string = ENTER): Promise<void> {
    if (!(await this.asks(start))) throw new Error(`The question ${start} never came:\n${this.text}`);
    this.#answered++;
    this.#process.write(keys);
  }

  [Symbol.dispose](): void {
    // A signal that can be caught is lost if it comes just as a question is answered.
    if (this.status === undefined) this.#process.kill("SIGKILL");
  }
}
