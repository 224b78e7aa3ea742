// Getters and proxies make any look at a value run the bot's code, so this happens inside the isolate and its limits.

const MAX_ITEMS = 20;
const MAX_DEPTH = 3;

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
  const plain = (value as { toJSON?: () => unknown }).toJSON?.() ?? value;
  if (typeof plain !== "object") return show(plain, depth);
  const className = value.constructor?.name ?? "Object";
  if (depth === MAX_DEPTH) return `[${className}]`;
  const label = className === "Object" || className === "Array" ? "" : `${className} `;
  if (Array.isArray(value) || value instanceof Set || value instanceof Map) {
    return `${label}[${listSome<unknown>(value, (item) => show(item, depth + 1))}]`;
  }
  const showProperty = (name: string): string => `${name}: ${show(Reflect.get(plain, name), depth + 1)}`;
  return `${label}{ ${listSome(Object.keys(plain), showProperty)} }`;
}

export function describe(value: unknown): string {
  try {
    return show(value, 0);
  } catch {
    return "[a value that cannot be shown]";
  }
}
