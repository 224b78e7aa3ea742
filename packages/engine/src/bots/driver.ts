// Runs inside the isolate. Once the bot has loaded, any built-in may be its own, so the game checks each reply again.
import type { RandomState } from "../random.ts";
import type { Driver, DriverHost } from "../seat.ts";

export interface BotKind {
  /** The modules that the bot may import, by name. They must export only functions, classes or JSON data. */
  modules: Record<string, object>;
  /** The class that the bot's default export must extend, and the name under which the SDK exports it. */
  base: abstract new (...args: never[]) => { name: string };
  baseName: string;
}

const { apply } = Reflect;

/** Copies a module's data, so that a bot that changes an imported list does not change it for the driver. */
const withCopiedData = (module: object): object =>
  mapValues(module, (value) => (typeof value === "object" ? (JSON.parse(JSON.stringify(value)) as unknown) : value));

function mapValues<From, To>(record: object, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value as From)]));
}

/** Loads a bot that is a single object, and calls its methods on behalf of a driver. */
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

  /** Forfeits the round because the last answer was invalid. `wanted` ends the sentence "It must return ...". */
  refuse(name: string, answer: unknown, wanted: string): never {
    const remedy = answer instanceof Promise ? " Remove `async` from it: nothing can be awaited here." : "";
    const message = `${name} returned ${this.#host.describe(answer)}. It must return ${wanted}.${remedy}`;
    return this.#host.forfeit("invalid", message, this.#running);
  }

  /** Builds a driver from the game's methods, and adds the "load" method that `loadBot` calls. */
  driver(methods: Driver["methods"], attach: Driver["attach"] = () => undefined): Driver {
    return {
      attach,
      findCulprit: () => this.#running,
      methods: { ...methods, load: (randomState?: string) => this.#load(randomState) },
    };
  }

  #load(randomState: string | undefined): string | undefined {
    const { modules, base, baseName } = this.#kind;
    if (randomState) this.#host.restartRandom(JSON.parse(randomState) as RandomState);
    const exported = this.#host.loadBot(mapValues(modules, withCopiedData));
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
