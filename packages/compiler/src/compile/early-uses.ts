/** These fit code as esbuild prints it: one file after the other, with `var` for every top-level declaration. */
const DECLARATION = /^var ([\w$]+) = /gm;
/** The start of a constant's or a static field's value, and the value. */
const INITIALIZER = /^((?:var| {2}static) [\w$]+ = )([^]*?);$/gm;
/** From here on a value may be code that runs later. */
const DEFERRED = /=>|\b(function|class)\b|\) \{/;
/** A quoted text, so that its words are passed over, or else a variable's name. */
const VARIABLE = /"(?:[^"\\\n]|\\.)*"|(?<![\w$]|[^.]\.)([\w$]+)(?![\w$:])/g;

/** The offsets at which a bundle, as it loads, reads a top-level variable that it sets only further down. */
export function* earlyUsesIn(code: string): Generator<number> {
  const declaredAt = new Map(code.matchAll(DECLARATION).map(({ 1: name, index }) => [name, index]));
  for (const { 1: head, 2: value, index: start } of code.matchAll(INITIALIZER)) {
    for (const { 1: name, index } of value!.split(DEFERRED, 1)[0]!.matchAll(VARIABLE)) {
      if ((declaredAt.get(name) ?? 0) > start) yield start + head!.length + index;
    }
  }
}
