// The bundler indents each block and puts its opening brace at the end of a line, which shows the extent of functions.
import type { Span } from "./survey.ts";

const FUNCTION_HEAD = /^(?! *(?:\} )?(?:if|else|for|while|switch|catch)\b).*(?:\)|=>) \{$/;

const indentOf = (line: string): number => line.search(/[^ ]|$/);

export function lineAround(code: string, offset: number): Span {
  const end = code.indexOf("\n", offset);
  return [code.lastIndexOf("\n", offset - 1) + 1, end < 0 ? code.length : end];
}

/** Returns the lines of the innermost function with a block body, or the offset's own line if there is none. */
export function functionAround(code: string, offset: number): Span {
  const ownLine = lineAround(code, offset);
  let indent = indentOf(code.slice(...ownLine));
  for (let [start] = ownLine; start > 1 && indent > 0;) {
    const span = lineAround(code, start - 1);
    const line = code.slice(...span);
    [start] = span;
    if (indentOf(line) >= indent) continue;
    indent = indentOf(line);
    if (!FUNCTION_HEAD.test(line)) continue;
    const end = code.indexOf(`\n${" ".repeat(indent)}}`, offset);
    return [start, end < 0 ? code.length : end];
  }
  return ownLine;
}
