import { inspect } from "node:util";
import pMap from "p-map";
import { ask, type Exchange } from "./answers.ts";
import { STATED_CHANGES } from "./stated-changes.ts";
import { withoutVarying } from "./varying.ts";

const show = (value: unknown) =>
  inspect(value, { depth: 1, compact: true, breakLength: Infinity, maxStringLength: 300 });
const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** An object may gain fields. A list may not gain items. */
function* differences(expected: unknown, actual: unknown, at: string): Generator<[at: string, how: string]> {
  const isList = Array.isArray(expected);
  if (!isObject(expected) || !isObject(actual) || isList !== Array.isArray(actual)) {
    if (expected !== actual) yield [at, `${show(expected)} became ${show(actual)}`];
  } else if (isList && expected.length !== actual.length) {
    yield [at, `${show(expected)} became ${show(actual)}`];
  } else {
    for (const [key, value] of Object.entries(expected)) yield* differences(value, actual[key], `${at}.${key}`);
  }
}

/** Asks the upgraded server the same questions. Returns one example of each kind of difference, with its count. */
export async function compare(origin: string, exchanges: Exchange[], interrupted: string): Promise<string[]> {
  async function find(exchange: Exchange) {
    const { who, route, path, answer } = exchange;
    const expected = structuredClone(answer);
    for (const change of STATED_CHANGES) {
      if (answer.status === 200 && change.routes.includes(route)) change.apply(expected.body);
    }
    const [before, after] = [expected, await ask(origin, exchange)].map((one) =>
      withoutVarying(route, one, interrupted),
    );
    const found =
      before!.status === after!.status
        ? [...differences(before, after, "")]
        : [[".status", `${before!.status} became ${after!.status} ${show(after!.body)}`]];
    return found.map(([at, how]) => ({
      kind: `${route} ${at!.replaceAll(/\.\d+/g, "[]")}`,
      example: `${who}, ${path}, ${at}: ${how}`,
    }));
  }
  const found = (await pMap(exchanges, find, { concurrency: 4 })).flat();
  return Array.from(Map.groupBy(found, ({ kind }) => kind).values(), (all) => `${all.length} like: ${all[0]!.example}`);
}
