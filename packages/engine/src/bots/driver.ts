// Runs inside the isolate. Once the bot has loaded, any built-in may be its own, so the game checks each reply again.
import type { RandomState } from "../random.ts";
import type { Driver, DriverHost } from "../seat.ts";

export interface BotKind {
  /** What the bot may import, by name. What they export must be functions, classes or JSON data. */
  modules: Record<string, object>;
  /** The class that its default export extends, and the name under which the SDK exports that. */
  base: abstract new (...args: never[]) => { name: string };
  baseName: string;
}

const { apply } = Reflect;

/** A bot may shuffle a list or change a table that it imports. The driver, which reads them too, must not notice. */
const withOwnTables = (module: object): object =>
  mapValues(module, (value) => (typeof value === "object" ? (JSON.parse(JSON.stringify(value)) as unknown) : value));

function mapValues<From, To>(record: object, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value as From)]));
}

/** A driver's hold on a bot that is one object. */
export class BotHandle {
  readonly #host: DriverHost;
  readonly #kind: BotKind;
  #create!: new () => Record<string, unknown>;
  #bot!: Record<string, unknown>;
  #running: unknown;

  constructor(host: DriverHost, kind: BotKind) {
    this.#host = host;
    this.#kind = kind;
  }

  /** Replaces the bot's object with a new one. */
  renew(): void {
    this.#running = this.#create;
    this.#bot = new this.#create();
  }

  ask(name: string, ...args: unknown[]): unknown {
    const method = this.#bot[name];
    if (typeof method !== "function") {
      this.#host.forfeit("invalid", `Your class has no method ${name}. Check its spelling.`, this.#create);
    }
    this.#running = method;
    return apply(method, this.#bot, args);
  }

  /** Forfeits the round for the last answer. `wanted` ends the sentence "It must return ...". */
  refuse(name: string, answer: unknown, wanted: string): never {
    const remedy = answer instanceof Promise ? " Remove `async` from it: nothing can be awaited here." : "";
    const message = `${name} returned ${this.#host.describe(answer)}. It must return ${wanted}.${remedy}`;
    return this.#host.forfeit("invalid", message, this.#running);
  }

  /** The game's methods, with the "load" that `loadBot` calls. */
  driver(methods: Driver["methods"], attach: Driver["attach"] = () => undefined): Driver {
    return {
      attach,
      findCulprit: () => this.#running,
      methods: { ...methods, load: (luck?: string) => this.#load(luck) },
    };
  }

  #load(luck: string | undefined): string | undefined {
    const { modules, base, baseName } = this.#kind;
    if (luck) this.#host.restartRandom(JSON.parse(luck) as RandomState);
    const exported = this.#host.loadBot(mapValues(modules, withOwnTables));
    if (typeof exported !== "function" || !(exported.prototype instanceof base)) {
      const remedy = `Write \`export default class My${baseName} extends ${baseName} { ... }\` in it.`;
      this.#host.forfeit("compile", `The entry file exports no ${baseName}. ${remedy}`);
    }
    this.#create = exported as new () => Record<string, unknown>;
    this.renew();
    const { name } = this.#bot;
    return typeof name === "string" ? name : undefined;
  }
}
