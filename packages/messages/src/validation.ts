// Explains in plain words why a schema refused some input. Only zod's types are imported, since it loads slowly.
import { counted } from "@clanmelee/engine/wording";
import type * as z from "zod";

type RawIssue = z.core.$ZodRawIssue;

export interface ValidationIssue {
  path: PropertyKey[];
  /** The message is in whole sentences, and gives the cause and then the remedy. */
  message: string;
}

const MOST_SHOWN = 10;
/** A bound this large comes from the number's type, and would only distract. */
const TYPE_BOUND = 2 ** 31 - 1;

const FORMATS: Record<string, string> = {
  datetime: "a date and time with its offset from UTC, such as 2030-03-10T23:59:00-04:00",
  time: "a time of day, such as 18:00",
  guid: "an id, exactly as the server gave it",
};

const TYPES: Record<string, string> = {
  string: "text, in quotes",
  boolean: "true or false",
  array: "a list, in [ ]",
  tuple: "a list, in [ ]",
  object: "an object, in { }",
  record: "an object, in { }",
};

/** Text is never quoted: it may be a password. */
function kindOf(input: unknown): string {
  if (input === undefined) return "missing";
  if (input === null || typeof input === "boolean") return String(input);
  if (typeof input === "number") return Number.isFinite(input) ? "a number" : "not a number";
  if (typeof input === "string") return "text";
  return Array.isArray(input) ? "a list" : "an object";
}

function numberWanted({ schema, code }: RawIssue): string {
  const number = schema as z.ZodNumber;
  const [least, most] = [number.minValue ?? -Infinity, number.maxValue ?? Infinity];
  const words = [number.format?.includes("int") ? "a whole number" : "a number"];
  const hasLeast = least > -TYPE_BOUND || code === "too_small";
  const isFrom = hasLeast && number.safeParse(least).success;
  if (hasLeast) words.push(isFrom ? `from ${least}` : `above ${least}`);
  if (most < TYPE_BOUND || code === "too_big") words.push(isFrom ? `to ${most}` : `up to ${most}`);
  return words.join(" ");
}

function wanted(issue: RawIssue, type: string): string {
  if (issue.schema?._zod.def.type === "number") return numberWanted(issue);
  return FORMATS[(issue.schema as z.ZodString | undefined)?.format ?? ""] ?? TYPES[type] ?? "a value";
}

function describeSize(issue: RawIssue, bound: number, isOver: boolean): string {
  const { input } = issue;
  if (typeof input === "number") return `${input} is too ${isOver ? "large" : "small"}. Give ${numberWanted(issue)}`;
  const cause = isOver ? "too long" : (input as ArrayLike<unknown>).length === 0 ? "empty" : "too short";
  const limit = issue.exact ? "exactly" : isOver ? "at most" : "at least";
  return `It is ${cause}. Give ${limit} ${counted(bound, typeof input === "string" ? "character" : "item")}`;
}

/** Zod asks this only where a schema has no message of its own. */
function describe(issue: RawIssue): string {
  const { input } = issue;
  switch (issue.code) {
    case "invalid_type": {
      const isFraction = issue.expected === "int" && typeof input === "number";
      return `${isFraction ? `${input} has a fraction` : `It is ${kindOf(input)}`}. Give ${wanted(issue, issue.expected)}`;
    }
    case "too_big":
      return describeSize(issue, Number(issue.maximum), true);
    case "too_small":
      return describeSize(issue, Number(issue.minimum), false);
    case "not_multiple_of":
      return `${String(input)} is not a multiple of ${issue.divisor}. Round it to one`;
    case "invalid_value":
      return `It is ${input === undefined ? "missing" : "not one of the choices"}. Choose from: ${issue.values.join(", ")}`;
    case "unrecognized_keys": {
      const known = Object.keys((issue.schema as Partial<z.ZodObject> | undefined)?.shape ?? {});
      return `There is no such field. Leave it out${known.length > 0 ? `, or choose from: ${known.join(", ")}` : ""}`;
    }
    default: {
      const format = issue.code === "invalid_format" ? FORMATS[issue.format] : undefined;
      return `It has the wrong form. ${format ? `Give ${format}` : "Check what belongs here"}`;
    }
  }
}

function issuesIn(issue: z.core.$ZodIssue): ValidationIssue[] {
  const paths = issue.code === "unrecognized_keys" ? issue.keys.map((key) => [...issue.path, key]) : [issue.path];
  return paths.map((path) => ({ path, message: issue.message.replace(/\.?$/, ".") }));
}

/** Validates a user's input. Each field gets at most one issue, since further ones follow from the first. */
export function parseInput<Data>(
  schema: z.ZodType<Data>,
  input: unknown,
): { data: Data; issues?: undefined } | { data?: undefined; issues: ValidationIssue[] } {
  const parsed = schema.safeParse(input, { error: describe });
  if (parsed.success) return { data: parsed.data };
  const byField = Map.groupBy(parsed.error.issues.flatMap(issuesIn), ({ path }) => formatPath(path));
  return { issues: [...byField.values()].slice(0, MOST_SHOWN).map(([first]) => first!) };
}

/** A key is the user's own text, so one that could pass for part of the message is quoted. */
export const formatPath = (path: readonly PropertyKey[]): string =>
  path.map((key) => (/^\w+$/.test(String(key)) ? String(key) : JSON.stringify(key))).join(".");

export const formatIssue = ({ path, message }: ValidationIssue): string =>
  path.length > 0 ? `${formatPath(path)}: ${message}` : message;
