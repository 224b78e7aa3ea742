import type { BotParts } from "./fixture.ts";

/** Calls `visit(holder, key, value, path)` for all that can be read from a value. */
const WALK = `function walk(holder, path, visit, visited = new Set()) {
  if (visited.has(holder)) return;
  visited.add(holder);
  const isList = Symbol.iterator in holder;
  const entries = isList ? [...holder].map((item, index) => [index, item]) : [];
  for (let owner = holder; owner && owner !== Object.prototype; owner = isList ? null : Object.getPrototypeOf(owner)) {
    for (const key of Reflect.ownKeys(owner)) {
      if (!isList || !/^(\\d+|length)$/.test(String(key))) entries.push([key, holder[key]]);
    }
  }
  for (const [key, value] of entries) {
    const place = path === "" ? String(key) : typeof key === "number" ? path + "[]" : path + "." + String(key);
    if (typeof value === "object" && value !== null) walk(value, place, visit, visited);
    if (typeof value !== "function") visit(holder, key, value, place);
  }
}`;

/** These walks are slow, and must fit the CPU budget of any game. */
const DECISIONS = 40;

/** Logs the path of each plain value that it can reach, once, and any value that is one of the secrets. */
export const readingBot = (secrets: (string | number)[]): Omit<BotParts, "name"> => ({
  top: `${WALK}
const secrets = ${JSON.stringify(secrets.map(String))};
const known = new Set();
let decisions = 0;`,
  act: `if (decisions++ < ${DECISIONS}) walk(seen, "", (holder, key, value, path) => {
    if (typeof value === "object" || value === undefined) return;
    const line = secrets.some((secret) => String(value).includes(secret)) ? "a secret in " + path : path;
    if (!known.has(line)) console.log(line);
    known.add(line);
  });`,
});

/** Overwrites every number, text and flag that it can reach. */
export const OVERWRITING_BOT: Omit<BotParts, "name"> = {
  top: `${WALK}
let decisions = 0;`,
  act: `if (decisions++ < ${DECISIONS}) walk(seen, "", (holder, key, value) => {
    const forged = { number: 1, string: "forged", boolean: !value }[typeof value];
    if (forged !== undefined) Reflect.defineProperty(holder, key, { value: forged });
  });`,
};
