// Getters and proxies make any look at a value run the bot's code, so this happens inside the isolate and its limits.

const MAX_ITEMS = 20;
const MAX_DEPTH = 3;

/** Own fields, and the getters of its classes, which is where the SDK's objects keep what there is to see. */
function propertiesOf(value: object): string[] {
  const names = new Set(Object.keys(value));
  let prototype = Object.getPrototypeOf(value) as object | null;
  for (; prototype && prototype !== Object.prototype; prototype = Object.getPrototypeOf(prototype) as object | null) {
    for (const [name, property] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
      if (property.get) names.add(name);
    }
  }
  return [...names];
}

function listSome<T>(items: Iterable<T>, show: (item: T) => string): string {
  const shown: string[] = [];
  for (const item of items) {
    if (shown.length === MAX_ITEMS) return `${shown.join(", ")}, …`;
    shown.push(show(item));
  }
  return shown.join(", ");
}

function show(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[function ${value.name}]`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  const className = value.constructor?.name ?? "Object";
  if (depth === MAX_DEPTH) return `[${className}]`;
  const label = className === "Object" || className === "Array" ? "" : `${className} `;
  if (Array.isArray(value) || value instanceof Set || value instanceof Map) {
    return `${label}[${listSome<unknown>(value, (item) => show(item, depth + 1))}]`;
  }
  const showProperty = (name: string): string => `${name}: ${show(Reflect.get(value, name), depth + 1)}`;
  return `${label}{ ${listSome(propertiesOf(value), showProperty)} }`;
}

export function describe(value: unknown): string {
  try {
    return show(value, 0);
  } catch {
    return "[a value that cannot be shown]";
  }
}
