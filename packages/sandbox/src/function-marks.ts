// JavaScript gives a function's text but not its location, and two functions can have the same text. So a bot runs with
// a comment at the start of each function's body, which holds that point's offset in the stored bundle.

export const MARK_START = "/*@bundle ";
export const MARK_END = "*/";

const markAt = (offset: number): string => `${MARK_START}${offset}${MARK_END}`;

export const withoutMarks = (text: string): string => text.replaceAll(/\/\*@bundle \d+\*\//g, "");

/**
 * Returns the offsets after each `=>`, and after each `{` that ends a line, where the bundler opens a body or a class.
 */
export function findBodies(code: string): number[] {
  const string = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'/;
  const comment = /\/\/.*|\/\*[^]*?\*\//;
  // The bundler puts a space after the sign of a division, and an operand before it.
  const regularExpression = /\/(?:(?!=? )|(?<=[(,=:[!&|?>] ?\/))(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\])+\//;
  const tokens = new RegExp(`${string.source}|${comment.source}|${regularExpression.source}|=>|[{}\`]`, "g");
  const templateText = /\\[^]|`|\$\{/g;

  const bodies: number[] = [];
  /** The braces and templates that are open, the innermost last. */
  const open: string[] = [];
  for (let offset = 0; ;) {
    const isInTemplate = open.at(-1) === "`";
    const pattern = isInTemplate ? templateText : tokens;
    pattern.lastIndex = offset;
    const token = pattern.exec(code)?.[0];
    if (token === undefined) return bodies;
    offset = pattern.lastIndex;
    if (token === "}" || (token === "`" && isInTemplate)) open.pop();
    else if (token === "{" || token === "${" || token === "`") open.push(token);
    if (token === "=>" || (token === "{" && code[offset] === "\n")) bodies.push(offset);
  }
}

/** The marks add no lines. */
export function withMarks(code: string, bodies: number[], mark: (offset: number) => string = markAt): string {
  const marked = bodies.map((offset, index) => code.slice(bodies[index - 1] ?? 0, offset) + mark(offset));
  return marked.join("") + code.slice(bodies.at(-1) ?? 0);
}
